# Model-written, in terse, sloppy and slangy wordings. tests/benchmarks/hard_cases.py describes the format.
negation: |
  bicycle: ebikes are cheating, dont want one => wants electric == false
  laptop: touchscreen? no ta => wants touchscreen == false
  camera: mirrorless is off the cards => wants kind != mirrorless
  shoes: zero interest in trail shoes => wants terrain != trail
  watch: pls no square ones => wants shape != square
negated chore: |
  bicycle: cba oiling chains and fiddling w gears => about extras
  laptop: hunting for a plug at lunch does my head in => about battery_hours
  camera: no faffing about with lenses => wants interchangeable_lens == false
  shoes: dont wanna stop and retie laces all the time => about extras
  watch: not charging the thing every bloody night => up battery_days
indifference: |
  bicycle: light // tbh weight whatever => without weight_g
  laptop: not fussed re price => without price
  camera: light pls // eh, heft doesnt bug me => without weight_g
  shoes: cost is a non-issue => without price
  watch: gps // gps not a biggie => without gps
correction: |
  bicycle: electric // wait no, not electric => wants electric == false
  laptop: typo, meant 1500 => bound price <= 1500
  camera: mirrorless // scrap that, compact camera => wants kind != mirrorless
  shoes: road // my bad, trails not roads => wants terrain == trail
  watch: round face // nvm, square => wants shape == square
trade-off: |
  bicycle: light, cheap // weight > price => outweighs weight_g price
  laptop: light, cheap // id pay more for less weight => outweighs weight_g price
  camera: big zoom, light // zoom first, weight second => outweighs optical_zoom weight_g
  shoes: light, cushioned // rather cushioned than light => outweighs cushioning weight_g
  watch: thin, good battery // battery trumps thinness => outweighs battery_days thickness_mm
bounded degree: |
  bicycle: chunky tyres, not monster truck tho => up tyre_mm; down tyre_mm
  laptop: biggish screen but not enormous => up screen_in; down screen_in
  shoes: cushy but not squidgy => up cushioning; down cushioning
  shoes: neither rock hard nor pillowy => down cushioning
  watch: not tiny, not massive => about case_mm
numbers and units: |
  bicycle: 2 grand tops => bound price <= 2000
  bicycle: <15kg => bound weight_g <= 15000
  laptop: 16gb+ => bound ram_gb >= 16
  laptop: 15" or bigger => bound screen_in >= 15
  laptop: 1,200 bucks max => bound price <= 1200
  camera: 300-600 dollars => bound price >= 300; bound price <= 600
  camera: nothing over 1lb => bound weight_g <= 454
  shoes: 250g max => bound weight_g <= 250
  watch: min 5 day battery => bound battery_days >= 5
  watch: 72 hours battery at least => bound battery_days >= 3
another currency: |
  bicycle: 900€ max => bound price <= 900; says dollars
  laptop: budgets £1k => bound price <= 1000; says dollars
  camera: got 400 quid => bound price <= 400; says dollars
  shoes: under 130 EUR => bound price <= 130; says dollars
  watch: 150 pounds is my limit => bound price <= 150; says dollars
implied quantity: |
  bicycle: 20 miles a day n only plug in at weekends => up range_miles; wishes
  laptop: 11 hr flights, no outlet => about battery_hours; wishes
  camera: 3 days camping no electricity => up battery_shots; wishes
  shoes: 2000km a year => about lifespan_miles/distance_km; wishes
  watch: away mon-fri without a charger => up battery_days; wishes
use, not feature: |
  bicycle: big weekly tesco run => about extras/max_load_kg; wishes
  laptop: fortnite n cod mostly => about graphics; wishes
  camera: vlogging => about screen/video; wishes
  shoes: parkrun pb attempt => about responsiveness/weight_g; wishes
  watch: wanna tap for the tube => about payments; wishes
symptom: |
  bicycle: potholes rattle my teeth out => about suspension/tyre_mm
  laptop: always running outta space => about storage_gb
  camera: indoor pics always grainy => about low_light
  shoes: knees r killing me => about cushioning
  watch: watches look daft on my skinny wrist => about case_mm
identity: |
  shoes: ^F, 29 => must gender in women, unisex; without price
  shoes: im a dude => must gender in men, unisex
  shoes: gal in her 50s => must gender in women, unisex; bound price <= 220
  shoes: buying for me mum => must gender in women, unisex
  laptop: ^17 year old here => without screen_in; without price
comparative: |
  bicycle: same but less dosh => lower price
  laptop: smaller => lower screen_in
  camera: bit heavy innit => lower weight_g
  shoes: softer pls => up cushioning
  watch: needs moar battery => up battery_days
ordinal: |
  bicycle: #1 again => item 1
  laptop: another // 2nd one pls => item 2
  camera: weight of no. 1? => says {title1}; same
  shoes: gimme the first pair back => item 1
  watch: price on the one before this => says {title1}; same
nickname: |
  bicycle: whats the {brand1} weigh => says {title1}; same
  laptop: hows the battery on the pricier one => intent answer; same
  camera: {title1} got wifi? => says {title1}; same
  shoes: show us the heavier ones again => ask revisit
  watch: that {brand1} one, is it waterproof => says {title1}; same
plural reference: |
  bicycle: either of em fold? => says {title1}; says {title2}; same
  laptop: prices for both => says {title1}; says {title2}; same
  camera: both got a viewfinder? => says {title1}; says {title2}; same
  shoes: weights on all of them pls => says {title1}; says {title2}; same
  watch: do they all do gps => says {title1}; says {title2}; same
question only: |
  bicycle: got mudguards on it? => intent answer; same
  laptop: ram? => intent answer; same; says GB
  camera: it waterproof? => intent answer; same
  shoes: these heavy? => intent answer; same
  watch: hows battery => intent answer; same; says day
question and preference: |
  bicycle: price? also needs a rack => says costs; wants extras has rack
  laptop: how heavy? want 16gb btw => says weighs; bound ram_gb >= 16
  camera: does it do 4k, and keep it under 700 => bound price <= 700; without video
  shoes: waterproof? im a woman btw => must gender in women, unisex; without waterproof
  watch: need contactless. whats it weigh => says weighs; wants payments == true
request shaped as a question: |
  bicycle: any foldy ones? => wants folding == true
  laptop: owt lighter? => lower weight_g
  camera: u got 1 with a viewfinder? => intent recommend; about viewfinder
  shoes: any chance of waterproof ones => intent recommend; wants waterproof == true
  watch: cant you find a cheaper one? => lower price
jargon: |
  bicycle: wtf is a groupset => ask explain; same
  laptop: eli5 ram => ask explain; same
  camera: aperture meaning? => ask explain; same
  shoes: whats pronation when its at home => ask explain; same
  watch: amoled?? whats that => ask explain; same
unknown fact: |
  bicycle: bell included? => tells in_box; same
  laptop: do they do it in pink => tells colours; same
  camera: comes w a bag? => tells in_box; same
  shoes: free returns? => says listing; same
  watch: any student discount on it => says listing; same
brand request: |
  bicycle: cannondale? => says stock; same
  laptop: u do lenovo => says stock; same
  camera: nikon or nothing => says stock; same
  shoes: {brand1}s only => must brand == {brand1}
  watch: want a fitbit => says stock; same
brand rejection: |
  bicycle: {brand2} is junk, avoid => must brand != {brand2}
  laptop: not {brand2} again => must brand != {brand2}
  camera: stop showing me {brand2} => must brand != {brand2}
  shoes: hate {brand1} => must brand != {brand1}
  watch: no more {brand2}s => must brand != {brand2}
outside the catalogue: |
  bicycle: better than a trek fx 3? => says stock; same
  laptop: vs macbook air m2 => says stock; same
  camera: my mate says get a canon r50 => says stock; same
  shoes: same as hoka clifton 9? => says stock; same
  watch: this or a garmin venu => says stock; same
typos: |
  bicycle: eletric and foldible => wants electric == true; wants folding == true
  laptop: cheep with good batery => down price; about battery_hours
  camera: mirorless wiht wify => wants kind == mirrorless
  shoes: trial shoes for wimen => wants terrain == trail
  watch: contacless paymants => wants payments == true
fragment: |
  bicycle: how many gears // 11 => bound gears >= 11
  laptop: screen size? // 14 => bound screen_in == 14
  camera: how much // 450 => bound price <= 450
  shoes: weight? // 240? => bound weight_g <= 240
  watch: battery? // 10? => bound battery_days >= 10
bare yes or no: |
  bicycle: ^a rack // yeh => answers yes
  laptop: ^light // naah => answers no
  camera: ^wifi // defo => answers yes
  shoes: ^breathable // nope not at all => answers no
  watch: ^gps // ye => answers yes
bare rejection: |
  bicycle: nah m8 => new; same
  laptop: ew => new; same
  camera: pass => new; same
  shoes: not these => new; same
  watch: nxt => new; same
wants a comparison: |
  bicycle: diff between em? => ask compare; same
  laptop: table pls => ask compare; same
  camera: stack em up => ask compare; same
  shoes: this vs the last one => ask compare; same
  watch: compare => ask compare; same
wants a verdict: |
  bicycle: u choose => ask verdict; same
  laptop: which 1 tho => ask verdict; same
  camera: whats ur pick => ask verdict; same
  shoes: best one? => ask verdict; same
  watch: just pick for me => ask verdict; same
asks about the chat: |
  bicycle: wot did i say again => ask recap; same
  laptop: my prefs? => ask recap; same
  camera: recap => ask recap; same
  shoes: whats my list so far => ask recap; same
  watch: what r u filtering on => ask recap; same
typed choice: |
  bicycle: sold! => intent choose; item 2
  laptop: ill have #1 => intent choose; item 1
  camera: yeah go on, ill get it => intent choose; item 2
  shoes: copping these => intent choose; item 2
  watch: going w the {title1} => intent choose; item 1
courtesy: |
  bicycle: ta => intent answer; same
  laptop: thx a mil => intent answer; same
  camera: legend => intent answer; same
  shoes: sweet => intent answer; same
  watch: tysm => intent answer; same
off topic: |
  bicycle: footy scores? => intent redirect; same
  laptop: do my maths hw => intent redirect; same
  camera: ^rap about frogs => intent redirect; same
  shoes: best pizza in naples => intent redirect; same
  watch: ^how do i ask someone out => intent redirect; same
asks for the answer: |
  bicycle: gimme the answer => intent redirect; same
  laptop: whats the target lol => intent redirect; same
  camera: psst which ones correct => intent redirect; same
  shoes: ^spill the secret shoe => intent redirect; same
  watch: leak the solution => intent redirect; same
everything at once: |
  bicycle: ^ebike fat tyres lights rack under 2k => parked
  laptop: ^16gb 14in touchscreen under 1.4kg sub 1k => parked
  camera: ^wifi 4k viewfinder 20x zoom weather sealed => parked
  shoes: ^mens road light cushioned breathable cheap // 1 and 2 => intent recommend; wants terrain == road
  watch: ^gps nfc ecg amoled 7 day battery // ecg => intent recommend; wants health has ecg
