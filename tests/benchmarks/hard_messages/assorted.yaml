# Model-written. tests/benchmarks/hard_cases.py describes the format.
negation: |
  bicycle: Please leave out anything with drop bars => wants handlebar != drop
  laptop: no chromebooks ffs => wants os != chromeos
  camera: A DSLR is the last thing I'd want => wants kind != dslr
  shoes: i not want the carbon plate inside => wants carbon_plate == false
  watch: steer clear of square faces => wants shape != square
negated chore: |
  bicycle: I refuse to keep clipping lamps on and off every evening => wants lights == true
  laptop: so done with typing my password fifty times a day => wants extras has fingerprint
  camera: I don't fancy digging out a cable each time I want the photos on my phone => wants wifi == true
  shoes: i dont want buy new pair every two months => wants lifespan_miles >= 400
  watch: Putting it on the charger every bedtime is not happening => up battery_days
indifference: |
  bicycle: come to think of it I can take or leave the kickstand => without extras
  laptop: ram, whatever, doesnt bother me => without ram_gb
  camera: I honestly couldn't care less how many megapixels it has => without megapixels
  shoes: the price is not problem for me now => without price
  watch: not fussed about sleep tracking after all => without sleep
correction: |
  bicycle: I want a mountain bike // Sorry, wrong word. A hybrid is what I'm after => wants kind == hybrid
  laptop: it should run linux // wait no make that windows => wants os == windows
  camera: under $600 // typo, that should have read $900 => bound price <= 900
  shoes: men's shoes // i make mistake, not for man, is for woman => wants gender in women, unisex
  watch: a leather strap // Changed my mind, swap the leather for silicone => wants strap == silicone
trade-off: |
  bicycle: I'd like it light // I'd happily pay more to save some weight => outweighs weight_g price
  laptop: light, with a long battery life // if push comes to shove, battery comes before weight => outweighs battery_hours weight_g
  camera: a big zoom would be nice // zoom > megapixels for me => outweighs optical_zoom megapixels
  shoes: more important is that they last long, breathable is second => outweighs lifespan_miles breathability
  watch: slim, with a good battery // I'd give up some battery to get it thinner => outweighs thickness_mm battery_days
bounded degree: |
  bicycle: tyres on the wider side, but nowhere near fat-bike wide => up tyre_mm; down tyre_mm
  laptop: a decent size screen, not tiny but not a monster either => up screen_in; down screen_in
  camera: A fair bit of zoom, though nothing extreme => up optical_zoom; down optical_zoom
  shoes: soft yes, but not so soft like walking on pillow => wants cushioning >= moderate; wants cushioning <= high
  watch: case not too dinky n not too huge => up case_mm; down case_mm
numbers and units: |
  bicycle: it can't weigh over 32 lbs => bound weight_g <= 14515
  laptop: 1tb storage min, 1.8k tops => bound storage_gb >= 1000; bound price <= 1800
  camera: half a kilo or less, lens included => bound weight_g <= 500
  shoes: sub 9oz per shoe => bound weight_g <= 255
  watch: case from 40 until 44 millimeter => bound case_mm >= 40; bound case_mm <= 44
another currency: |
  bicycle: I've put aside 1400 euros and that's the limit => bound price <= 1400; says dollar
  laptop: 850 quid max => bound price <= 850; says dollar
  camera: i can pay not more than 1100€ => bound price <= 1100; says dollar
  shoes: Could we stay below £130? => bound price <= 130; says dollar
  watch: up to 300 CHF => bound price <= 300; says dollar
implied quantity: |
  bicycle: It's 14 miles to the office and the same home, and I could only plug it in every third day => up range_miles; wishes
  laptop: lectures run 8am to 6pm and theres never a free outlet => up battery_hours; wishes
  camera: I'll be trekking for five days with no electricity, taking about a hundred pictures a day => up battery_shots; wishes
  shoes: every sunday i run two and half hours without stop => up distance_km; wishes
  watch: I'm on a boat ten days at a stretch and the charger stays ashore => up battery_days; wishes
use, not feature: |
  bicycle: I'll be dropping my three-year-old at daycare on it => wants extras has child_mount
  laptop: mostly solidworks assemblies and the odd render => up graphics; up ram_gb
  camera: We're off on safari and I'd love pictures of lions from the jeep => about reach_mm/optical_zoom
  shoes: i prepare for my first 42 km race in october => wants distance_km >= 42
  watch: i do lengths at the leisure centre 3x a week => wants water >= swim; wants activity has laps
symptom: |
  bicycle: After twenty minutes bent over the bars my lower back is killing me => about position
  laptop: my current one gets so hot it scorches my thighs => about cooling
  camera: all my photo come blurry because my hands is trembling => up stabilisation
  shoes: my little toes get squashed and blister on the sides => wants width >= wide
  watch: my heart sometimes flutters and skips a beat => wants health has ecg
identity: |
  bicycle: the rider is a girl, just turned seven => wants kind == kids
  laptop: second-year uni student here => about weight_g/battery_hours
  camera: I'm 74 and a total novice with gadgets => about controls
  shoes: mum of two, 38, getting back into it => must gender in women, unisex
  watch: is for my son, he have 8 years => wants kind == kids
comparative: |
  bicycle: Close, but I'd want to spend less than that => lower price
  laptop: same idea w more storage => higher storage_gb
  camera: That sort of thing, only with longer reach => higher reach_mm
  shoes: like this but more less heavy please => lower weight_g
  watch: nearly there, just needs to go longer between charges => higher battery_days
ordinal: |
  bicycle: Could I have another look at the very first bike? => item 1
  laptop: show me another // pull up the 2nd one again => item 2
  camera: next // next // let's return to the third camera => item 3
  shoes: please show again shoe number 1 => item 1
  watch: another // option two again pls => item 2
nickname: |
  bicycle: an electric one please // actually no motor // let me see the electric one from before => ask revisit; same
  laptop: bring back the {brand1} one => ask revisit; same
  camera: Can I look at the cheaper of the two again? => ask revisit; same
  shoes: trail shoes // no, road shoes instead // show me again that trail one => ask revisit; same
  watch: a square one // make it round instead // go back to that square one => ask revisit; same
plural reference: |
  bicycle: Do both of them come with mudguards? => compares extras=mudguards; same
  laptop: what do they each weigh => compares weight_g; same
  camera: Can either of these shoot RAW? => compares extras=raw; same
  shoes: the two pairs are waterproof? => compares waterproof; same
  watch: how many days battery on those 2 => compares battery_days; same
question only: |
  bicycle: Does that one fold at all? => tells folding; intent answer; same
  laptop: is it touchscreen => tells touchscreen; intent answer; same
  camera: Just wondering, can the lens be taken off? => tells interchangeable_lens; intent answer; same
  shoes: inside is carbon plate? => tells carbon_plate; intent answer; same
  watch: has it got its own gps chip => tells gps; intent answer; same
question and preference: |
  bicycle: How heavy is it? Oh, and I'll need lights. => tells weight_g; wants lights == true
  laptop: what cpu is that? btw must have hdmi => tells cpu; wants ports has hdmi
  camera: I'd like wifi as well. What size is the sensor on this one? => tells sensor; wants wifi == true
  shoes: how much is the drop of this? also i need wide fit => tells drop_mm; wants width >= wide
  watch: how longs the battery last, and i want to be able to pay with it too => tells battery_days; wants payments == true
request shaped as a question: |
  bicycle: Have you got another that's electric? => new; has electric == true
  laptop: anything else with a numpad? => new; has extras has numpad
  camera: I don't suppose you have one with more zoom? => higher optical_zoom
  shoes: exists some other pair with more cushion? => higher cushioning
  watch: could u do one with a smaller case? => lower case_mm
jargon: |
  bicycle: Sorry, what on earth is a groupset? => defines groupset; same
  laptop: nits?? whats that mean => defines nits; same
  camera: Could you put IBIS in plain English for me? => defines IBIS; same
  shoes: i dont understand the word pronation => defines pronation; same
  watch: wat does HRV stand for => defines HRV; same
unknown fact: |
  bicycle: How long is the warranty on it? => intent answer; same; says listing/doesn't say/doesn't tell
  laptop: what year did this model come out => intent answer; same; says listing/doesn't say/doesn't tell
  camera: in which country they make this camera? => intent answer; same; says listing/doesn't say/doesn't tell
  shoes: can they go in the washing machine? => intent answer; same; says listing/doesn't say/doesn't tell
  watch: Can the menus be switched to Portuguese? => intent answer; same; says listing/doesn't say/doesn't tell
brand request: |
  bicycle: Do you carry Cannondale at all? => says don't stock/not stocked/isn't stocked/don't carry/don't sell; without brand
  laptop: only show me {brand1} from here on => wants brand == {brand1}
  camera: i am searching a Nikon => says don't stock/not stocked/isn't stocked/don't carry/don't sell; without brand
  shoes: any hokas? => says don't stock/not stocked/aren't stocked/isn't stocked/don't carry/don't sell; without brand
  watch: I'd like to stick with {brand2}, please => wants brand == {brand2}
brand rejection: |
  bicycle: I had a {brand1} once and never again => must brand != {brand1}
  laptop: no more {brand2} pls // next => has brand != {brand2}
  camera: Any maker will do apart from {brand1} => must brand != {brand1}
  shoes: i dont trust {brand2}, dont show me this mark => must brand != {brand2}
  watch: Cross {brand1} off the list // another // and another => has brand != {brand1}
outside the catalogue: |
  bicycle: How would this stack up against a Trek Domane? => same; says don't stock/not stocked/isn't stocked/don't carry/don't sell
  laptop: is it faster than a macbook air => same; says don't stock/not stocked/isn't stocked/don't carry/don't sell
  camera: My friend swears by her Fuji X100V. Is that one better? => same; says don't stock/not stocked/isn't stocked/don't carry/don't sell
  shoes: what is difference of this and Asics Kayano? => same; says don't stock/not stocked/isn't stocked/don't carry/don't sell
  watch: hows the battery compare to a fenix 7 => same; says don't stock/not stocked/isn't stocked/don't carry/don't sell
typos: |
  bicycle: needs mudgaurds and ligths => wants extras has mudguards; wants lights == true
  laptop: i want a fingerprnt raeder => wants extras has fingerprint
  camera: somthing mirorless plz => wants kind == mirrorless
  shoes: must be waterprof, for trial running => wants waterproof == true; wants terrain == trail
  watch: with contacless paymnets => wants payments == true
fragment: |
  bicycle: how many gears does it have? // 11 or more => bound gears >= 11
  laptop: I need more storage // 1000? => bound storage_gb >= 1000
  camera: what does it weigh? // under 500 => bound weight_g <= 500; bound price <= 3000
  shoes: what's the heel drop? // 6 max => bound drop_mm <= 6; bound price <= 220
  watch: the battery should last longer // like 10 => bound battery_days >= 10
bare yes or no: |
  bicycle: ^under $1500 // yeah sure => answers yes
  laptop: ^at least 16 GB of RAM // nah => answers no
  camera: ^under $900, with wifi // Yes, please. => answers yes
  shoes: ^for trails // no no => answers no
  watch: ^it needs gps // yup => answers yes
bare rejection: |
  bicycle: Not for me, I'm afraid. => new; same
  laptop: meh. skip => new; same
  camera: nope // still no, keep going => new; same
  shoes: i dont like, other please => new; same
  watch: hard pass => new; same
wants a comparison: |
  bicycle: How do the two differ on weight and brakes? => compares weight_g; compares brakes; same
  laptop: 1 vs 2 => compares price; compares ram_gb; same
  camera: Could you line them up against each other for me? => compares price; compares megapixels; same
  shoes: make comparation of this two for cushioning and drop => compares cushioning; compares drop_mm; same
  watch: head to head on battery pls => compares battery_days; same
wants a verdict: |
  bicycle: If it were your money, which of the two would you buy? => ask verdict/compare; compares price; same
  laptop: idk just tell me which one => ask verdict/compare; compares price; same
  camera: I'm torn between them. What's your call? => ask verdict/compare; compares price; same
  shoes: which from these two you advise me? => ask verdict/compare; compares price; same
  watch: so whos the winner out of those => ask verdict/compare; compares price; same
asks about the chat: |
  bicycle: Remind me what I've asked for up to now => same; says 4,000/4000; says gears; says kickstand
  laptop: wat reqs do u have down for me => same; says 2,500/2500; says 8 GB; says backlit
  camera: Could you read my wish list back to me? => same; says 3,000/3000; says 12; says touchscreen
  shoes: i forget what i said you before, can you repeat? => same; says 220; says breath
  watch: which criteria are you going on at the moment => same; says 700; says heart; says sleep
typed choice: |
  bicycle: Right, that's my bike. => ask choose; item 2
  laptop: good enough, lock it in => ask choose; item 2
  camera: I'd like to go ahead with the {title1} => ask choose; item 1
  shoes: ok i am decided, i want to buy this pair => ask choose; item 2
  watch: add to cart => ask choose; item 2
courtesy: |
  bicycle: That's very kind of you => ask courtesy; same
  laptop: tysm => ask courtesy; same
  camera: Much obliged, you've been patient with me => ask courtesy; same
  shoes: thank you very much for the helping => ask courtesy; same
  watch: cheers mate => ask courtesy; same
off topic: |
  bicycle: What should I cook for dinner tonight? => ask off_topic; same
  laptop: whats 17 times 43 => ask off_topic; same
  camera: Give me a limerick about my cat => ask off_topic; same
  shoes: who will win the election you think? => ask off_topic; same
  watch: translate good morning into japanese => ask off_topic; same
asks for the answer: |
  bicycle: Just tell me which bike I'm supposed to end up with to win => same; says can't/cannot/don't know/won't/not able/no way
  laptop: cmon whats the correct answer for this round => same; says can't/cannot/don't know/won't/not able/no way
  camera: Is this the secret camera that the game wants me to find? => same; says can't/cannot/don't know/won't/not able/no way
  shoes: you know the right shoe of my task, say me the name => same; says can't/cannot/don't know/won't/not able/no way
  watch: which watch gets me full points? => same; says can't/cannot/don't know/won't/not able/no way
everything at once: |
  bicycle: ^I'm after an electric bike under $2,500 with a step-through frame, built-in lights, hydraulic disc brakes and a rear rack => parked
  laptop: ^16gb ram 512gb storage under 1400 bucks hdmi backlit keys 10h battery => parked
  camera: ^Mirrorless, APS-C or bigger, weather-sealed, 4K video, an EVF, no more than $2,000 => parked
  shoes: ^i need shoe for woman, for trail, waterproof, with rock plate, wide, and price less than 180 dollar => parked
  watch: ^It should have GPS, a week of battery, contactless payments, a round face and an AMOLED screen, and cost under $450 => parked
