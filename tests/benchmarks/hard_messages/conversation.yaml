# Model-written. tests/benchmarks/hard_cases.py describes the format.
complaint about a lack: |
  bicycle: aw, no mudguards? that's a letdown => wants extras has mudguards
  bicycle: My only gripe is that the frame doesn't fold. => wants folding == true
  laptop: too bad theres no hdmi on it => wants ports has hdmi
  camera: The lack of a mic input really puts me off. => wants extras has mic_input
  camera: is nice camera but not have wifi, this is problem for me => wants wifi == true
  shoes: Oh, I'm a bit disappointed they aren't waterproof => wants waterproof == true
  watch: ugh cant even do contactless payments, bummer => wants payments == true
double negative: |
  bicycle: I'm not against an electric one, you know => wishes
  bicycle: wouldnt say no to a basket => wishes
  laptop: A fingerprint reader wouldn't hurt. => wishes
  camera: I have no objection to interchangeable lenses => wishes
  shoes: not opposed to a carbon plate tbh => wishes
  shoes: if they are waterproof is not bad thing => wishes
  watch: Can't say I'd be unhappy with built-in GPS => wishes
scope: |
  bicycle: keep it below $1400 whatever the frame is made of => bound price <= 1400; without frame
  bicycle: It has to have lights, no matter what. => wants lights == true
  laptop: 16gb ram minimum dont care what brand => bound ram_gb >= 16; without brand
  camera: No more than $800, irrespective of sensor size. => bound price <= 800; without sensor
  camera: either way i still want the touchscreen => wants extras has touchscreen
  shoes: any colour is ok for me but price under 130 dollars => bound price <= 130; without colours
  watch: Regardless, sleep tracking is something I need => wants sleep == true
a reason read as a need: |
  bicycle: ^No e-bikes please, my last one had its battery stolen => wants electric == false; without extras; without range_miles; without battery_wh
  bicycle: not a folding one, i sold the car so it never has to go in a boot => wants folding == false; without folded_litres
  laptop: I don't want a gaming laptop, I have a PlayStation for playing games => wants kind != gaming; without graphics; without cpu
  camera: Not an action camera. I gave up snorkelling and kayaking years ago. => wants kind != action; without weather
  shoes: no carbon plate thx, my marathon days are over => wants carbon_plate == false; without distance_km
  shoes: i not want waterproof because when is rain or snow i stay in home => wants waterproof == false; without wet_grip; without lug_mm
  watch: No leather strap, since my little daughter loves cows and would never forgive me => wants strap != leather; without kind
stray word: |
  bicycle: Lovely, now we're on the right track => same; says choose/choice
  bicycle: wow thats light years better than the first => same; says choose/choice
  laptop: nice, you're on top of your game today => same; says choose/choice
  laptop: cool, sounds really good => same; says choose/choice
  camera: Excellent, you clearly got the picture of what I wanted. => same; says choose/choice
  shoes: very good, thank you for the support, this is like I asked => same; says choose/choice
  watch: good call, that ticks everything on my list => same; says choose/choice
number words: |
  bicycle: I can go up to twelve hundred dollars => bound price <= 1200
  bicycle: at least twenty-one gears please => bound gears >= 21
  laptop: no more than one thousand three hundred and fifty bucks => bound price <= 1350
  laptop: need thirty two gigs of ram minimum => bound ram_gb >= 32
  camera: My limit is two and a half thousand dollars. => bound price <= 2500
  shoes: less than a hundred and twenty five dollar please => bound price <= 125
  watch: keep it under three hundred forty dollars => bound price <= 340
separators: |
  bicycle: budget is maximum 2.500 dollars => bound price <= 2500
  bicycle: weight not more than 13,5 kg please => bound weight_g <= 13500
  laptop: Nothing heavier than 1.375 kg. => bound weight_g <= 1375
  laptop: up to $1 400 => bound price <= 1400
  camera: i can pay until 1.750,00 $ => bound price <= 1750
  shoes: under $149,99 pls => bound price <= 149.99
  watch: It should weigh less than 0.045 kg => bound weight_g <= 45
direction: |
  bicycle: $1600 is as high as I'll go => bound price <= 1600; wants price <= 1600
  bicycle: 7 gears is too few. Give me 11 and up. => bound gears >= 11; wants gears >= 11
  laptop: 256gb is way too small, 512 or bigger => bound storage_gb >= 512; wants storage_gb >= 512
  camera: 900 g is too much for me, 600 g or lighter => bound weight_g <= 600; wants weight_g <= 600
  shoes: An 8 mm drop is the lowest I can tolerate. => bound drop_mm >= 8; wants drop_mm >= 8
  shoes: my highest price is 140 dollar => bound price <= 140; wants price <= 140
  watch: anything over $250 is out => bound price <= 250; wants price <= 250
unknown quantity: |
  bicycle: ^I want at least 36 spokes => free; without price; without gears; says spokes
  laptop: ^needs a warranty of 24 months or more => free; without price; without battery_hours; says warranty
  laptop: ^The hinge should be tested to at least 20000 openings. => free; without price; says hinge/openings
  camera: ^shutter rated for a minimum of 200,000 actuations => free; without price; without battery_shots; says shutter/actuations
  shoes: ^at least 14 eyelets pls => free; without price; says eyelets
  watch: ^it must to keep more than 250 contacts => free; without price; says contacts
  watch: ^I'd like one that lets me set at least 100 alarms => free; without price; says alarms
two questions: |
  bicycle: How heavy is it? And what sort of brakes has it got? => tells weight_g; tells brakes; same
  bicycle: does it fold n does it have lights => tells folding; tells lights; same
  laptop: How long does the battery last, and there's an HDMI port, right? => tells battery_hours; tells ports=hdmi; same
  camera: Can it shoot RAW? Also, it isn't weather sealed, is it? => tells extras=raw; tells weather; same
  shoes: whats the drop? waterproof? => tells drop_mm; tells waterproof; same
  watch: it have gps? and how many days is the battery? => tells gps; tells battery_days; same
  watch: What colours does it come in, and how do customers rate it? => tells colours; tells rating; same
either-or: |
  bicycle: Is the frame steel or aluminium? => tells frame; same; omits yes,/no, it
  bicycle: flat bars or drops on this one? => tells handlebar; same; omits yes,/no, it
  laptop: does it run windows or chromeos => tells os; same; omits yes,/no, it
  camera: Is the sensor in that APS-C or full-frame? => tells sensor; same; omits yes,/no, it
  shoes: this shoes is for road or for trail? => tells terrain; same; omits yes,/no, it/no, they
  shoes: Would you call these neutral or stability? => tells support; same; omits yes,/no, it/no, they
  watch: is it round or square, i cant tell => tells shape; same; omits yes,/no, it
enough: |
  bicycle: Would 3 gears be enough for really steep hills? => intent answer; says 8 gears/8 or more/at least 8/eight
  laptop: I store everything locally // is 256gb gonna be enough tho => intent answer; says 1 TB/1,000 GB/terabyte
  laptop: Will 16 GB of RAM do for CAD and 3D modelling? => intent answer; says 32 GB
  camera: is 200mm enough reach for photographing birds => intent answer; says 600
  camera: 24 megapixel is sufficient for make huge posters? => intent answer; says 40
  shoes: Have these got enough cushioning for my achy knees? => intent answer; tells cushioning; advises sore_joints
  watch: is its battery good enuf if i only wanna charge once a week => intent answer; tells battery_days; says 7 days/seven days/week
term and item: |
  bicycle: What does step-through mean, and is this bike one? => defines step-through; tells step_through; same
  bicycle: whats a dropper post, does it have one => defines dropper post; tells extras=dropper_post; same
  laptop: I don't know what Thunderbolt is. Has this laptop got it? => defines Thunderbolt; tells ports=thunderbolt; same
  camera: what is mean hot shoe? this camera have it? => defines hot shoe; tells extras=hot_shoe; same
  shoes: Could you explain stack height and tell me what it is on this pair? => defines stack height; tells stack_mm; same
  shoes: wats a rock plate n do these have 1 => defines rock plate; tells rock_plate; same
  watch: What's an ECG, and would I be getting that with this watch? => defines ECG; tells health=ecg; same
advice: |
  bicycle: ^I haven't had a bike since school. What matters when you're buying one for commuting? => intent answer; advises commuting
  bicycle: what should i look for if i have a bad back, and what do your bikes cost from cheapest to dearest => intent answer; advises sore_back; spans price
  laptop: ^Which specs are important for programming? And how do your prices run, low to high? => intent answer; advises programming; spans price
  camera: ^any tips on what a camera needs for astrophotography => intent answer; advises night_sky
  camera: What's the range of weights across the cameras you sell? => intent answer; spans weight_g; same
  shoes: ^please what is important in shoes for flat feet? and prices are from how much to how much? => intent answer; advises flat_feet; spans price
  watch: What features should a person be thinking about for hiking? => intent answer; advises hiking
everything: |
  bicycle: Can I see the complete spec sheet for this one? => tells price; tells weight_g; tells frame; tells brakes; tells tyre_mm; tells handlebar; tells max_load_kg; same
  bicycle: gimme all the details => tells price; tells weight_g; tells gears; tells suspension; tells wheel_in; tells rims; tells position; same
  laptop: Tell me everything you know about this laptop. => tells price; tells cpu; tells ram_gb; tells storage_gb; tells screen_in; tells refresh_hz; tells wireless; same
  laptop: specs? all of em => tells price; tells os; tells weight_g; tells battery_hours; tells graphics; tells resolution; tells brightness_nits; same
  camera: I'd like the whole technical rundown, nothing left out => tells price; tells sensor; tells megapixels; tells weight_g; tells autofocus; tells battery_shots; tells startup_s; same
  shoes: please give to me all informations of this shoes => tells price; tells cushioning; tells weight_g; tells drop_mm; tells stack_mm; tells width; tells lifespan_miles; same
  watch: list every spec it has => tells price; tells battery_days; tells weight_g; tells thickness_mm; tells display; tells water; tells strap; same
which is better: |
  bicycle: Of these two, which would be easier to carry up the stairs? => compares weight_g; says {title1}/{title2}/both/neither/same
  bicycle: which ones better for stopping in the rain, this or the last => compares brakes; says {title1}/{title2}/both/neither/same
  laptop: For video calls, would I be better off with the first one or the second? => compares calls; says {title1}/{title2}/both/neither/same
  camera: {title1} or {title2} for gigs in dark clubs, which wins? => compares low_light; says {title1}/{title2}/both/neither/same
  shoes: which is more good for mud, this one or before one? => compares lug_mm; says {title1}/{title2}/both/neither/same
  shoes: I have bunions. Which of the two pairs would suit me better? => compares width; says {title1}/{title2}/both/neither/same
  watch: better for tiny wrists, 1st or 2nd? => compares case_mm; says {title1}/{title2}/both/neither/same
which has: |
  bicycle: Which of the two comes with a rear rack? => compares extras=rack; same
  laptop: which of those has the sd slot => compares ports=sd; same
  laptop: Remind me, was it this one or the first that had a number pad? => compares extras=numpad; same
  camera: which from this two cameras have the flash? => compares extras=flash; same
  shoes: Out of those two pairs, which has reflective trim? => compares extras=reflective; same
  watch: wich one does contactless, this or the other => compares payments; same
  watch: Which of them has fall detection? => compares health=fall; same
superlative: |
  bicycle: What's the cheapest electric bike you sell? => least price; has electric == true
  bicycle: which ebike goes furthest on one charge => most range_miles
  laptop: Show me your lightest laptop that still has an HDMI port. => least weight_g; has ports has hdmi
  laptop: whats the longest battery life i can get => most battery_hours
  camera: i want the camera with most biggest optical zoom of all => most optical_zoom
  shoes: lightest trail shoe u got? => least weight_g; has terrain == trail
  watch: Which is the thinnest watch with built-in GPS? => least thickness_mm; has gps == true
nothing further: |
  bicycle: show me the lightest folding bike // Is there one that weighs even less and still folds? => lower weight_g
  bicycle: got anything cheaper that still has the kickstand and the gears? => lower price
  laptop: I want the laptop with the longest battery life // Nothing that lasts longer than that? => higher battery_hours
  camera: the camera with the most optical zoom please // you have one with more zoom than this? => higher optical_zoom
  shoes: show me your cheapest shoes // any cheaper still?? => lower price
  shoes: Could I go lighter without giving up anything I asked for? => lower weight_g
  watch: show me the thinnest watch // Do you have an even thinner one? => lower thickness_mm
same again: |
  bicycle: an electric bike with a rack and lights // Not that one again. Another electric with a rack and lights, please. => new; has electric == true; has extras has rack; has lights == true
  bicycle: a mountain bike // diff mountain bike pls, with hydraulic discs => new; has kind == mountain; has brakes == hydraulic_disc
  laptop: a gaming laptop with ethernet // I've seen that. What other gaming laptop has both Ethernet and HDMI? => new; has kind == gaming; has ports has ethernet; has ports has hdmi
  camera: a mirrorless camera with wifi // Find me some other mirrorless body with Wi-Fi and a mic input => new; has kind == mirrorless; has wifi == true; has extras has mic_input
  shoes: trail shoes with a rock plate // not same shoes please, other one for trail with rock plate => new; has terrain == trail; has rock_plate == true
  watch: a watch with gps and payments // another one // u already showed me those, a new one with gps and payments => new; has gps == true; has payments == true
  watch: I'd like to see one I haven't seen yet, with GPS and an AMOLED screen. => new; has gps == true; has display == amoled
what if: |
  bicycle: ^a hybrid bike under $700 // Supposing I stretched to $1200, what would that get me? => intent answer; same; says could get/wouldn't gain/nothing more
  bicycle: ^an electric bike under $1500 // wud spending 2500 get me anything better => intent answer; same; says could get/wouldn't gain/nothing more
  laptop: ^for programming, under $900 // Just curious, what would an extra $400 buy me? => intent answer; same; says could get/wouldn't gain/nothing more
  camera: ^a camera for birds, under $800 // if i pay 1500 dollars, camera will be much more good? => intent answer; same; says could get/wouldn't gain/nothing more
  shoes: ^cushioned shoes under $110 // Is it worth going up to $170, or would I not notice? => intent answer; same; says could get/wouldn't gain/nothing more
  watch: ^long battery life, under $200 // what if my budget was 400, whats the gain => intent answer; same; says could get/wouldn't gain/nothing more
  watch: Hypothetically, would I be getting a lot more watch at $1000? => intent answer; same; says could get/wouldn't gain/nothing more
protest: |
  bicycle: something that folds // Hang on, who said anything about folding? => without folding; says sorry
  bicycle: i never asked for a kickstand => without extras; says sorry
  laptop: it should be light // Why are you going on about the weight? I didn't ask for that. => without weight_g; says sorry
  camera: Where did you get the idea that I care about megapixels? => without megapixels; says sorry
  shoes: I run in the woods // i did not say trail, why you put this? => without terrain; says sorry
  shoes: stop bringing up breathability, that wasnt something i said => without breathability; says sorry
  watch: You keep mentioning sleep tracking and I don't remember ever wanting it. => without sleep; says sorry
repair: |
  bicycle: how wide are the tyres? // sorry, I meant the wheel size => intent answer; tells wheel_in; same
  bicycle: how much weight can it carry? // no no, the weight of the bike itself => intent answer; tells weight_g; same
  laptop: how big is it? // I was asking about the SSD capacity => intent answer; tells storage_gb; same
  laptop: what's the resolution? // oops meant refresh rate => intent answer; tells refresh_hz; same
  camera: how big is the screen? // not screen, i want to say the sensor => intent answer; tells sensor; same
  shoes: what's the stack height? // *drop => intent answer; tells drop_mm; same
  watch: how big is the case? // That's not what I was getting at. I mean the thickness. => intent answer; tells thickness_mm; same
all of them: |
  bicycle: ^I'd like an electric bike with lights, a rack and mudguards // Every one of those four is a must. => musts 4
  bicycle: ^ideally folding, with a kickstand and mudguards // all 3 are dealbreakers btw => musts 3
  laptop: ^I'd like 16 GB of RAM, an SSD, HDMI and a backlit keyboard // None of that is negotiable, I need the lot. => musts 4
  camera: ^would be nice to have wifi, 4K, a touchscreen and a mic input // all this four things is obligatory for me => musts 4
  shoes: ^preferably trail shoes with a rock plate and a toe bumper // Actually, treat all of those as essential. => musts 3
  watch: ^hoping for gps, payments, sleep tracking and an amoled screen // i need all 4, no exceptions => musts 4
  watch: ^I'd prefer a round face and GPS // Both of those are strict requirements. => musts 2
request as a question: |
  bicycle: Would you happen to have something that's easy to get on and off and has its own lights? => intent recommend; wants step_through == true; wants lights == true
  bicycle: got any that soak up potholes and are electric? => intent recommend; about suspension; wants electric == true
  laptop: Is there a laptop that would be easy to carry around and could plug into a projector? => intent recommend; down weight_g; wants ports has hdmi
  camera: do you have camera what can go in the rain and send photos to my phone? => intent recommend; about weather; wants wifi == true
  shoes: Could you find me a pair that would be gentle on my knees and comes in a wide fit? => intent recommend; up cushioning; wants width == wide
  watch: any chance u have one i can swim with that also lasts a week? => intent recommend; about water/activity; up battery_days
  watch: Might there be one that would go with a suit and isn't heavy? => intent recommend; about style; down weight_g
why: |
  bicycle: Why did you pick this bike for me? => tells price; tells gears; tells extras=kickstand; same
  bicycle: how come this one => tells price; tells gears; tells extras=kickstand; same
  laptop: Talk me through how it lines up with what I asked for. => tells price; tells ram_gb; tells extras=backlit; same
  camera: for what reason you recommend me this camera? => tells price; tells megapixels; tells extras=touchscreen; same
  shoes: y these tho => tells price; tells breathability; tells lifespan_miles; same
  shoes: I need them waterproof // What made you think these are the right pair for me? => tells price; tells breathability; tells lifespan_miles; tells waterproof; same
  watch: Convince me, why should I go for this watch? => tells price; tells heart_rate; tells sleep; same
choice: |
  bicycle: ya gimme dis one => ask choose; item 2
  bicycle: On reflection I'll have the bike you showed me first. => ask choose; item 1
  laptop: sold, wrap it up => ask choose; item 2
  camera: i want buy the camera of before, not this => ask choose; item 1
  shoes: ok ill tke these => ask choose; item 2
  shoes: Put me down for the {title1}, please. => ask choose; item 1
  watch: goin w the 1st 1 => ask choose; item 1
a brand as a description: |
  bicycle: ^something along the lines of a Dahon => wants folding == true
  laptop: ^I'm after a Toughbook sort of thing => about build/kind; has build >= rugged
  laptop: ^surface pro type device pls => about kind; has kind in detachable, convertible
  camera: ^i search camera same like GoPro => wants kind == action
  camera: ^My niece would love one of those Polaroid-ish cameras => wants kind == instant
  shoes: ^Something Vaporfly-esque, any make will do => about carbon_plate/kind; has carbon_plate == true
  watch: ^a G-Shock kind of look => about style/kind; has style == rugged
