# Model-written. tests/benchmarks/hard_cases.py describes the format.
complaint about a lack: |
  bicycle: hm, no mudguards on it, that's a bit of a letdown => wants extras has mudguards
  laptop: annoying that they left off the sd slot => wants ports has sd
  camera: is pity this camera not have wifi => wants wifi == true
  shoes: ugh no reflective bits, thats disappointing => wants extras has reflective
  watch: The lack of onboard GPS is what puts me off => wants gps == true
  laptop: I'd have liked it, if only it weren't missing a number pad => wants extras has numpad
double negative: |
  bicycle: I'm not opposed to a motor => wishes
  laptop: a fingerprint reader wouldnt hurt => wishes
  camera: I certainly wouldn't turn down a built-in flash => wishes
  shoes: nothing against a carbon plate tbh => wishes
  watch: if it have gps i am not unhappy => wishes
  bicycle: can't say I'd object to a basket => wishes
scope: |
  bicycle: keep it below $1300 no matter what the frame is made of => bound price <= 1300
  laptop: whatever the colour, it has to have 16gb ram => wants ram_gb >= 16
  camera: I want the touchscreen either way => wants extras has touchscreen
  shoes: any make is fine as long as theyre under 140 bucks => bound price <= 140
  watch: sleep tracking stays, irrespective of anything else => wants sleep == true
  camera: not important which company but maximum 800 dollar => bound price <= 800
a reason read as a need: |
  bicycle: no folding bikes please, my last one rattled itself to bits in the car boot => wants folding == false; without folded_litres
  laptop: I don't want a touchscreen, my toddler keeps trying to draw on it => wants touchscreen == false; without pen
  camera: no wifi needed, my husband does the vlogging on his own camera and I don't => without screen; without video
  shoes: no carbon plate, I gave up racing marathons years ago => wants carbon_plate == false; without distance_km
  watch: dont want leather strap, my old one got ruined when my kid took it swimming => wants strap != leather; without water; without kind
  bicycle: not electric, because in my building is forbidden to charge the battery inside => wants electric == false; without range_miles; without battery_wh
stray word: |
  bicycle: oh nice, you're on the right track with that => same; says choose/choice
  laptop: wow that was fast, looks spot on => same; says choose/choice
  camera: sharp work, that's pretty much what I pictured => same; says choose/choice
  shoes: these look great, thanks for the support => same; says choose/choice
  watch: good call, thats a big step in the right direction => same; says choose/choice
  laptop: cool, this one is very good for me => same; says choose/choice
number words: |
  bicycle: I can go up to twelve hundred dollars => bound price <= 1200
  laptop: no more than one thousand four hundred and fifty bucks => bound price <= 1450
  camera: twenty-four megapixels at the very least => bound megapixels >= 24
  shoes: a hundred and thirty five dollars tops => bound price <= 135
  watch: my budget is maximum two hundred eighty dollar => bound price <= 280
  bicycle: lets say two and a half grand at most => bound price <= 2500
separators: |
  bicycle: I can pay until 2.300 dollars => bound price <= 2300
  laptop: needs to weigh less than 1.450 kg => bound weight_g <= 1450
  camera: budget is 1 600 dollars maximum => bound price <= 1600
  shoes: not more than $139,50 please => bound price <= 139.5
  watch: thickness max 11,5 mm => bound thickness_mm <= 11.5
  laptop: cap it at $1,349.99 => bound price <= 1349.99
direction: |
  bicycle: $1,700 is as high as I can go => bound price <= 1700; wants price <= 1700
  laptop: 256gb storage is too small. 512 and up => bound storage_gb >= 512; wants storage_gb >= 512
  camera: anything over 700 grams is too much for me => bound weight_g <= 700; wants weight_g <= 700
  shoes: A 4 mm drop is too little for me. 8 mm is my floor. => bound drop_mm >= 8; wants drop_mm >= 8
  watch: my ceiling is 320 dollars => bound price <= 320; wants price <= 320
  watch: 3 days battery not enough, i need from 7 days => bound battery_days >= 7; wants battery_days >= 7
unknown quantity: |
  bicycle: the wheels should have at least 36 spokes => free; bound price <= 4000; without wheel_in; says spokes/listing
  laptop: I need a warranty of 36 months minimum => free; bound price <= 2500; without battery_hours; says warranty/listing
  camera: shutter should be rated for 200000 actuations or more => free; bound price <= 3000; without battery_shots; says actuations/listing
  shoes: want at least 90 days to send them back => free; bound price <= 220; omits $90; says 90 days/listing
  watch: it must have minimum 150 different wallpapers => free; bound price <= 700; omits at least $150; says wallpapers/listing
  camera: has to offer at least 15 menu languages => free; bound megapixels >= 12; bound price <= 3000; says languages/listing
two questions: |
  bicycle: What sort of brakes are on it? And how heavy is it? => tells brakes; tells weight_g; same
  laptop: hows the battery n does it have hdmi => tells battery_hours; tells ports=hdmi; same
  camera: Which sensor is in there? It shoots RAW, doesn't it? => tells sensor; tells extras=raw; same
  shoes: these aren't waterproof, are they? also what's the drop => tells waterproof; tells drop_mm; same
  watch: it can make payments? and how many days is battery? => tells payments; tells battery_days; same
  bicycle: Before I decide, could you tell me what the frame is made of, and whether it comes with lights? => tells frame; tells lights; same
either-or: |
  bicycle: is the frame alloy or steel => tells frame; same; omits yes,/no,
  laptop: Does this run Windows, or is it ChromeOS? => tells os; same; omits yes,/no,
  camera: aps-c or full frame, this one? => tells sensor; same; omits yes,/no,
  shoes: this shoes is for road or for trail? => tells terrain; same; omits yes,/no,
  watch: Would you call the face round or square? => tells shape; same; omits yes,/no,
  bicycle: Are those hydraulic discs or mechanical ones? => tells brakes; same; omits yes,/no,
enough: |
  bicycle: would a 250 watt motor be enough to pull me up steep climbs? => intent answer; says 500
  laptop: can i get away with 8 gigs of ram for coding => intent answer; says 16
  camera: Is 200mm sufficient for photographing birds? => intent answer; says 600
  shoes: is the padding on these going to be enough for my achy knees? => tells cushioning
  watch: i want charge only one time in week, the battery of this one is enough? => tells battery_days
  laptop: will 256gb do me => intent answer; same; says storage
term and item: |
  bicycle: What does step-through mean, and is this bike one? => defines step-through; tells step_through; same
  laptop: whats thunderbolt, has this got it => defines Thunderbolt; tells ports=thunderbolt; same
  camera: I keep reading about a hot shoe. What is that, and is there one on this camera? => defines hot shoe; tells extras=hot_shoe; same
  shoes: explain heel drop pls and how much do these have => defines heel drop; tells drop_mm; same
  watch: what is meaning of ECG? this watch can do it? => defines ECG; tells health=ecg; same
  shoes: No idea what a rock plate is. Do these have one? => defines rock plate; tells rock_plate; same
advice: |
  bicycle: What matters in a bike for riding to work? And what do your prices run from and to? => advises commuting/long_commute; spans price
  laptop: what specs should i be looking at for photo editing => advises photo_editing
  camera: I know nothing about this. What does a person need for shooting football matches? => advises sports/moving_subjects
  shoes: what is important in shoe if i have flat feet? and how is the range of prices in your shop? => advises flat_feet; spans price
  watch: Any tips on what features count for hiking? => advises hiking
  laptop: roughly what do your laptops go for, cheapest to dearest? => spans price; same
everything: |
  bicycle: Can I have the complete spec sheet for this bike? => tells price; tells weight_g; tells frame; tells gears; tells brakes; tells suspension; tells tyre_mm; tells max_load_kg; same
  laptop: gimme all the details => tells price; tells cpu; tells ram_gb; tells storage_gb; tells screen_in; tells weight_g; tells battery_hours; tells graphics; same
  camera: Tell me everything you know about this one => tells price; tells sensor; tells megapixels; tells weight_g; tells video; tells battery_shots; tells autofocus; same
  shoes: please write all informations of this shoe => tells price; tells cushioning; tells weight_g; tells drop_mm; tells stack_mm; tells width; tells lifespan_miles; same
  watch: full rundown pls, every spec => tells price; tells battery_days; tells weight_g; tells thickness_mm; tells display; tells water; tells gps; same
  camera: dump the whole datasheet => tells price; tells sensor; tells megapixels; tells weight_g; tells stabilisation; tells burst_fps; tells reach_mm; same
which is better: |
  bicycle: Of the two, which would be easier to carry up the stairs? => compares weight_g
  laptop: this or the last one for a whole day away from a socket? => compares battery_hours
  camera: which of these 2 is more good for birds far away => compares reach_mm
  shoes: Between those two pairs, which would cope better with mud? => compares lug_mm
  watch: which ones better if i forget to charge stuff, first or second => compares battery_days
  laptop: For gaming, am I better off with this one or the one before it? => compares graphics; compares cpu
which has: |
  bicycle: Which of the two comes with a rear rack? => compares extras=rack; same
  laptop: which one of them had the ethernet port => compares ports=ethernet; same
  camera: Out of those two, which has a mic input? => compares extras=mic_input; same
  shoes: in which pair is the removable insole, first or second? => compares extras=removable_insole; same
  watch: wich of these does contactless payments => compares payments; same
  bicycle: remind me which of them has the built-in lights => compares lights; same
superlative: |
  bicycle: Which is the least heavy e-bike you sell? => has electric == true; least weight_g
  laptop: show me whichever has the longest battery life => most battery_hours
  camera: cheapest mirrorless u got? => has kind == mirrorless; least price
  shoes: what is the most light shoe you have for me => least weight_g
  watch: I'd like to see the thinnest one that still has GPS => has gps == true; least thickness_mm
  camera: What's the biggest optical zoom I can get? Show me that one. => most optical_zoom
nothing further: |
  bicycle: show me the lightest you have // can you get the weight down any further? => lower weight_g
  laptop: which has the longest battery life in the shop? // got one that lasts even longer? => higher battery_hours
  camera: show me your cheapest // anything for less than that => lower price
  shoes: I want the lightest pair you stock // is there more light than this? => lower weight_g
  watch: show me the thinnest watch // Nothing slimmer still? => lower thickness_mm
  laptop: the cheapest one please // go cheaper => lower price
same again: |
  bicycle: I'd like a city bike // Find me some other city bike, with a rack and mudguards => new; has kind == city; has extras has rack; has extras has mudguards
  laptop: a business laptop please // not that one again, another business one w/ hdmi and a fingerprint reader => new; has kind == business; has ports has hdmi; has extras has fingerprint
  camera: I want a mirrorless // A different mirrorless body please, one with wifi and a mic input => new; has kind == mirrorless; has wifi == true; has extras has mic_input
  shoes: trail shoes please // you showed me this already, give other trail shoe with rock plate => new; has terrain == trail; has rock_plate == true
  watch: a round one please // some other round watch that has gps and contactless pay => new; has shape == round; has gps == true; has payments == true
  bicycle: an electric one // I've seen that. A different e-bike, with lights and a removable battery => new; has electric == true; has lights == true; has extras has removable_battery
what if: |
  bicycle: my limit is $900 // Suppose I stretched to $1,600, what would that buy me? => intent answer; same; says could get/wouldn't gain/nothing more
  laptop: under $800 // is it worth going up to 1300? => intent answer; same; says could get/wouldn't gain/nothing more
  camera: What would I gain by spending $4,500 instead? => intent answer; same; says could get/wouldn't gain/nothing more
  shoes: max $120 // if i pay 180 dollar, the shoe will be much better? => intent answer; same; says could get/wouldn't gain/nothing more
  watch: keep it under $200 // just curious what an extra 150 bucks gets me => intent answer; same; says could get/wouldn't gain/nothing more
  laptop: Hypothetically, with a $3,200 budget, would there be a noticeable difference? => intent answer; same; says could get/wouldn't gain/nothing more
protest: |
  bicycle: my brother has a folding bike // Hang on, when did I ask for a folding one? => without folding; says sorry
  laptop: my son is into gaming // who said anything about graphics cards?? => without graphics; says sorry
  camera: I didn't ask for a touchscreen, where did you get that from? => without extras; says sorry
  shoes: it was raining today and my socks got soaked // i never tell you waterproof, why you put this => without waterproof; says sorry
  watch: stop going on about sleep tracking, I never wanted it => without sleep; says sorry
  bicycle: You keep bringing up gears and I don't remember ever asking for that => without gears; says sorry
repair: |
  bicycle: how wide is it? // no, the tyres I mean => tells tyre_mm; intent answer; same
  laptop: how big is it // sorry i was asking about the screen => tells screen_in; intent answer; same
  camera: What's the resolution? // Not the photos, I was talking about video => tells video; intent answer; same
  shoes: how high is it? // no no, my question was for the stack => tells stack_mm; intent answer; same
  watch: what size is it // *thickness => tells thickness_mm; intent answer; same
  laptop: how much memory has it got? // oops, meant the disk space => tells storage_gb; intent answer; same
all of them: |
  bicycle: mudguards would be nice // Actually, every one of those four is non-negotiable => musts 4
  laptop: ^under $1500, 16 GB of RAM, an HDMI port, a backlit keyboard // i need all 4, no compromises => musts 4
  camera: Those three things I listed are all essential => musts 3
  shoes: ^under $170, for the road, breathable, a wide fit // all this four things is obligatory for me => musts 4
  watch: gps would be good too // treat everything ive said as a must => musts 4
  laptop: ^a touchscreen, under $1400, at least 512 GB of storage, a fingerprint reader // None of them is optional. => musts 4
request as a question: |
  bicycle: Might you have something that folds and has lights on it? => wants folding == true; wants lights == true
  laptop: any chance of one thats easy to carry around and has hdmi? => down weight_g; wants ports has hdmi
  camera: Do you sell anything that could survive rain and also send pictures to my phone? => wants weather >= sealed; wants wifi == true
  shoes: you have maybe some shoe for forest paths which is also wide? => wants terrain == trail; wants width >= wide
  watch: Could you find me one I can pay with that would also go with a suit? => wants payments == true; about style
  camera: is there such a thing as a camera thats simple for a beginner and films in 4k? => about controls; wants video >= uhd
why: |
  bicycle: How come you picked this bike for me? => tells price; tells gears; tells extras=kickstand; same
  laptop: y this one => tells price; tells ram_gb; tells extras=backlit; same
  camera: Talk me through your reasoning for suggesting it => tells price; tells megapixels; tells extras=touchscreen; same
  shoes: for what reason you think this shoe is good for me? => tells price; tells breathability; tells lifespan_miles; same
  watch: How does it measure up against what I asked for? => tells price; tells heart_rate; tells sleep; same
  laptop: Convince me. Why should this be the one? => tells price; tells ram_gb; tells extras=backlit; same
choice: |
  bicycle: Go on then, wrap it up, I'm having this bike => ask choose; item 2
  laptop: ya ill hav it => ask choose; item 2
  camera: i buy the camera you show first => ask choose; item 1
  shoes: sold, these r the ones => ask choose; item 2
  watch: On reflection I'm going with the earlier watch => ask choose; item 1
  laptop: put me down for #1 => ask choose; item 1
a brand as a description: |
  bicycle: something along the lines of a Dahon => wants folding == true; without brand; omits don't stock/not stocked
  laptop: I'm picturing a Toughbook sort of machine => about build/kind; without brand; omits don't stock/not stocked
  camera: a gopro type thing => wants kind == action; without brand; omits don't stock/not stocked
  shoes: Vaporfly-esque, if you know what I mean => about kind/carbon_plate/responsiveness; without brand; omits don't stock/not stocked
  watch: i like the style like G-Shock => about style/kind; without brand; omits don't stock/not stocked
  camera: one of those Polaroid-ish ones => wants kind == instant; without brand; omits don't stock/not stocked
