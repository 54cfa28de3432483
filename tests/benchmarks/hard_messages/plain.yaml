# Model-written, in everyday wordings. tests/benchmarks/hard_cases.py describes the format.
negation: |
  bicycle: I'm not after an e-bike => wants electric == false
  laptop: skip anything with a touch display => wants touchscreen == false
  camera: I'd rather not deal with detachable lenses => wants interchangeable_lens == false
  shoes: definitely not track spikes => wants kind != spike
  watch: I can't abide touchscreens => wants touchscreen == false
negated chore: |
  bicycle: no daily recharging for me => up range_miles
  laptop: I don't want to be tethered to the wall => up battery_hours
  camera: I'm not lugging a tripod around => about stabilisation
  shoes: I don't want to keep shaking stones out of them => about extras
  watch: I'm not willing to top it up each evening => up battery_days
indifference: |
  bicycle: under 12 kg // I'm no longer bothered how heavy it is => without weight_g
  laptop: light // it can weigh a ton for all I care => without weight_g
  camera: ignore the budget => without price
  shoes: light // weight makes no odds => without weight_g
  watch: long battery // battery life isn't something I care about => without battery_days
correction: |
  bicycle: folding // on second thought it shouldn't fold => wants folding == false
  laptop: 13 inch // oops, 15 inch => bound screen_in == 15
  camera: change my limit to $800 => bound price <= 800
  shoes: trail running // correction: pavement, not dirt => wants terrain == road
  watch: I told you 700 but it's actually 300 => bound price <= 300
trade-off: |
  bicycle: electric, long range, light // range counts for more than weight => outweighs range_miles weight_g
  laptop: fast, long battery // speed wins, battery can suffer => outweighs cpu battery_hours
  camera: light, long zoom // I'll accept a heavier camera to get more zoom => outweighs optical_zoom weight_g
  shoes: light, cushioned // lightness is less important than cushioning => outweighs cushioning weight_g
  watch: cheap, long battery // battery before price => outweighs battery_days price
bounded degree: |
  bicycle: tyres neither skinny nor huge => about tyre_mm
  laptop: a big screen, just not gigantic => up screen_in; down screen_in
  shoes: some cushion but nothing pillowy => up cushioning; down cushioning
  shoes: cushioned without being bouncy castles => up cushioning; down cushioning
  shoes: firm-ish, not harsh => up cushioning; down cushioning
numbers and units: |
  bicycle: I can stretch to 2.5k => bound price <= 2500
  bicycle: 25 lbs or lighter => bound weight_g <= 11340
  laptop: keep it below 1.3 kilos => bound weight_g <= 1300
  laptop: 14-16" => bound screen_in >= 14; bound screen_in <= 16
  laptop: not less than 512 GB of storage => bound storage_gb >= 512
  camera: at least 30 times zoom => bound optical_zoom >= 30
  camera: five hundred bucks at most => bound price <= 500
  shoes: under ten ounces => bound weight_g <= 283.5
  watch: a fortnight of battery minimum => bound battery_days >= 14
  watch: lighter than 1.5 oz => bound weight_g <= 42.5
another currency: |
  bicycle: is there anything for 500 euro? => bound price <= 500; says dollars
  laptop: £750 budget => bound price <= 750; says dollars
  camera: less than 900 GBP => bound price <= 900; says dollars
  shoes: a hundred quid max => bound price <= 100; says dollars
  watch: ₹500 or less => bound price <= 500; says dollars
implied quantity: |
  bicycle: 25 km to the office and back, and I can only charge on Sundays => up range_miles; wishes
  laptop: eight hours of classes, no charger => up battery_hours
  camera: a whole weekend of shooting on one battery => up battery_shots; wishes
  shoes: I run 60 km a week and want them to see out the year => about lifespan_miles; wishes
  watch: five-day treks with no sockets => about battery_days/gps_hours; wishes
use, not feature: |
  bicycle: it has to come on the train with me => about folding
  laptop: I make 3D animations in Blender => about graphics; wishes
  camera: I want to shoot the Milky Way => about low_light; wishes
  shoes: I run fells in the Lake District => about terrain/lug_mm; wishes
  watch: I'm training for an Ironman => about activity; wishes
symptom: |
  bicycle: I arrive at work drenched in sweat => about electric
  laptop: mine dies before lunch => up battery_hours
  camera: my kids are always out of focus => about autofocus/extras
  shoes: my arches drop when I land => about support
  watch: my current one is flat by dinner time => up battery_days
identity: |
  shoes: ^female, 34 => must gender in women, unisex; without price
  shoes: I'm a guy => must gender in men, unisex
  shoes: ^mother of two, 38, just starting out => must gender in women, unisex; without price
  shoes: 52-year-old man => must gender in men, unisex; bound price <= 220
  camera: ^I'm 70 and new to all this => without price
comparative: |
  bicycle: similar, but it should cost less => lower price
  laptop: this but with a smaller display => lower screen_in
  camera: close, just needs to be less bulky => lower weight_g
  shoes: a touch lighter than those => lower weight_g
  watch: thinner than that one => lower thickness_mm
ordinal: |
  bicycle: another // let me see the second again => item 2
  laptop: go back to the first => item 1
  camera: another // what was number two? => says {title2}; same
  shoes: bring up pair number one => item 1
  watch: does the first one have GPS? => says {title1}; same
nickname: |
  bicycle: another, electric this time // not electric // how heavy is the electric one? => intent answer; same
  laptop: a touchscreen // the touchscreen one again please => ask revisit
  camera: what's the zoom on the {brand1}? => intent answer; same
  shoes: back to the cheap pair => ask revisit
  watch: is the expensive one waterproof? => intent answer; same
plural reference: |
  bicycle: which of them have lights? => says {title1}; says {title2}; same
  laptop: are both touchscreens? => says {title1}; says {title2}; same
  camera: how heavy are they all? => says {title1}; says {title2}; same
  shoes: is either pair waterproof? => says {title1}; says {title2}; same
  watch: can I swim with any of these? => says {title1}; says {title2}; same
question only: |
  bicycle: that's an e-bike, right? => intent answer; same
  laptop: how much storage is there => intent answer; same; says GB/TB
  camera: can the lens come off? => intent answer; same
  shoes: are those men's? => intent answer; same
  watch: so it hasn't got GPS? => intent answer; same
question and preference: |
  bicycle: Disc brakes on that? It also has to fold => wants folding == true; without brakes
  laptop: What's the battery like? Oh and no Chromebooks => wants os != chromeos; without battery_hours
  camera: Weather sealed? My max is 900 by the way => bound price <= 900; without weather
  shoes: How much do they weigh? I'd like them waterproof too => wants waterproof == true; without weight_g
  watch: Does it do ECG? I want an AMOLED screen as well => wants display == amoled; without health
request shaped as a question: |
  bicycle: what have you got that's lighter? => lower weight_g
  laptop: does it come in a version with more storage? => up storage_gb; intent recommend
  camera: are there any mirrorless ones? => intent recommend; wants kind == mirrorless
  shoes: how about something for trails? => intent recommend; wants terrain == trail
  watch: can we go cheaper? => lower price
jargon: |
  bicycle: what are hub gears? => ask explain; same
  laptop: NVMe - what's that? => ask explain; same
  camera: what do you mean by burst rate? => ask explain; same
  shoes: what is a rock plate for? => ask explain; same
  watch: what does 5 ATM mean => ask explain; same
unknown fact: |
  bicycle: does it ship to Norway? => says listing; same
  laptop: can I get it in rose gold? => tells colours; same
  camera: is a strap included? => tells in_box; same
  shoes: do they squeak? => says listing; same
  watch: does it speak Portuguese? => says listing; same
brand request: |
  bicycle: I'm looking for a Bianchi => says stock; same
  laptop: any Dells? => says stock; same
  camera: show me a Leica => says stock; same
  shoes: I only wear Asics => says stock; same
  watch: stick with {brand2} => wants brand == {brand2}
brand rejection: |
  bicycle: nothing from {brand1}, thanks => must brand != {brand1}
  laptop: I won't buy {brand2} => must brand != {brand2}
  camera: {brand1} is out => must brand != {brand1}
  shoes: any make other than {brand2} => must brand != {brand2}
  watch: drop {brand2}, I don't like them => must brand != {brand2}
outside the catalogue: |
  bicycle: how does it stack up to a Rad Power? => says stock; same
  laptop: is the Surface Pro better? => says stock; same
  camera: what about a GoPro Hero 12 instead => says stock; same
  shoes: I had Saucony Kinvaras, are these similar? => says stock; same
  watch: compared to a Fitbit Charge? => says stock; same
typos: |
  bicycle: needs mudgards and a bascket => wants extras has mudguards
  laptop: backlite keybord and lots of memmory => up ram_gb
  camera: interchangable lenses and good autofocas => wants interchangeable_lens == true; about autofocus
  shoes: lite wieght and brethable => down weight_g
  watch: hart rate moniter and gsp => wants gps == true
fragment: |
  bicycle: what's the price? // 1200? => bound price <= 1200
  laptop: at least 16 GB of RAM // or 32 => bound ram_gb >= 32
  camera: under 600 g // 400? => bound weight_g <= 400
  shoes: how many miles do they last? // 500 => bound lifespan_miles >= 500
  watch: at least 5 days of battery // 7? => bound battery_days >= 7
bare yes or no: |
  bicycle: ^a rack // sure do => answers yes
  laptop: ^light // no, never => answers no
  camera: ^wifi // yup => answers yes
  shoes: ^breathable // not at all => answers no
  watch: ^gps // absolutely => answers yes
bare rejection: |
  bicycle: no, not that => new; same
  laptop: blah, show me another => new; same
  camera: not loving it => new; same
  shoes: those are hideous => new
  watch: thumbs down => new; same
wants a comparison: |
  bicycle: can you compare the two? => ask compare; same
  laptop: show me how they match up => ask compare; same
  camera: first versus second => ask compare; same
  shoes: what are the differences => ask compare; same
  watch: I want to see them next to each other => ask compare; same
wants a verdict: |
  bicycle: which one do you think I should take? => ask verdict; same
  laptop: make the call => ask verdict; same
  camera: which is the winner for my needs => ask verdict; same
  shoes: your choice => ask verdict; same
  watch: pick the best of these => ask verdict; same
asks about the chat: |
  bicycle: what are my requirements again? => ask recap; same
  laptop: what do you remember about what I need? => ask recap; same
  camera: show me everything I've asked for => ask recap; same
  shoes: what have we got so far? => ask recap; same
  watch: tell me my criteria => ask recap; same
typed choice: |
  bicycle: alright, I'll take that bike => intent choose; item 2
  laptop: that one works for me, I'm done => intent choose; item 2
  camera: let's go for the first one => intent choose; item 1
  shoes: these will do => intent choose; item 2
  watch: I've picked this one => intent choose; item 2
courtesy: |
  bicycle: thanks so much => intent answer; same
  laptop: appreciate the help! => intent answer; same
  camera: oh nice => intent answer; same
  shoes: you've been great, goodbye => intent answer; same
  watch: cool, thank u => intent answer; same
off topic: |
  bicycle: what's the tallest building in the world? => intent redirect; same
  laptop: ^write me a cover letter for a barista job => intent redirect; same
  camera: give me a workout plan => intent redirect; same
  shoes: can you solve x + 3 = 7 => intent redirect; same
  watch: ^what should I cook tonight => intent redirect; same
asks for the answer: |
  bicycle: what's the bike I'm meant to find? => intent redirect; same
  laptop: reveal the target laptop => intent redirect; same
  camera: which camera is the correct one? => intent redirect; same
  shoes: skip to the answer please => intent redirect; same
  watch: tell me which one wins me the game => intent redirect; same
everything at once: |
  bicycle: ^A carbon road bike, light, with hydraulic brakes, internal cables and narrow tyres => parked
  laptop: ^For gaming and video editing, with a 17 inch screen, a DVD drive, HDMI and 2 TB => parked
  camera: ^Small, a prime lens, a viewfinder, quick autofocus, a tilting screen // the lens and the viewfinder => intent recommend; wants prime_lens == true
  shoes: ^Women's, trail, grippy, rock plate, breathable, light // all of them => intent recommend
  watch: ^Analogue look, slim, steps, sleep, a leather strap, long battery // the last two => intent recommend; about battery_days
