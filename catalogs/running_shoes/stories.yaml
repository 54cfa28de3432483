# Model-written, including the words of simulated players under `says`.
targets:
  - item: rs-23
    use: study
    aliases: [B00R8NUXKO]
    short: >-
      You are a man of 36 who unwinds from the office with an hour's jog through the suburbs, most evenings of the
      week. Lately your knees grumble on the stairs next morning, and you blame all that pounding. You tried your
      brother's shoes, but it was like having a tin of paint tied to each ankle. By June you come home with socks that
      you could wring out, though there isn't a cloud in the sky. Your previous pair was finished in three months, and
      you don't intend to go shopping again so soon.
    long: >-
      You are a man of 36 who unwinds from the office with an hour's jog through the suburbs, most evenings of the
      week. Times and medals don't interest you. Lately your knees grumble on the stairs next morning, and you blame
      all that pounding. You tried your brother's shoes, but it was like having a tin of paint tied to each ankle. By
      June you come home with socks that you could wring out, though there isn't a cloud in the sky. Your previous pair
      was finished in three months, and you don't intend to go shopping again so soon. One pair in the shop had you tipping from side to side, when you like to come down without a second thought. Another might as well have
      been carved from oak. On Sundays you carry on to the reservoir and back, which takes nearly two hours. Nobody has
      ever found fault with how your feet land, so you want them left to it. In autumn the sun sets before you leave,
      and one driver has already spotted you rather late.
    needs:
      - label: a man running on streets
        wants: [gender == men, terrain == road]
        says: [I'm a guy who jogs on suburban streets, men's road shoes, "male, 36, running on pavements after work", something for a bloke who runs on tarmac]
      - label: gentle on the knees
        wants: [cushioning >= high]
        says: [my knees hurt the morning after a run, lots of cushioning, I need good shock absorption for my joints, something soft that takes the pounding out of it]
      - label: not heavy
        wants: [weight_g <= 260]
        says: [I can't stand heavy shoes, lightweight, under 260 grams a shoe, I don't want them to feel like weights on my ankles]
      - label: cool in summer
        wants: [breathability >= high]
        says: [my feet sweat a lot in the summer, breathable please, I want a well ventilated mesh upper, they need to stay cool on hot evenings]
      - label: lasts a long time
        wants: [lifespan_miles >= 450]
        says: [my last pair wore out in three months and I want better, durable, should be good for at least 450 miles and ideally 500 miles or more, I don't want to be buying another pair any time soon]
      - label: steady landings
        wants: [steadiness >= high]
        says: [I don't want to teeter when I land, nice and stable, a broad stable platform, they should feel steady with every step]
      - label: not stiff
        wants: [flexibility >= moderate]
        says: [I don't want them to feel like blocks of wood, not stiff, the sole needs a reasonable amount of flex, they should bend with my feet]
      - label: two-hour Sunday runs
        wants: [distance_km >= 21]
        says: [on Sundays I run for nearly two hours, good for long runs, comfortable up to half marathon distance, I do one much longer run each weekend]
      - label: leaves the stride alone
        wants: [support == neutral]
        says: [my feet land fine so I don't need correcting, neutral shoe, I have a neutral gait, I want them to leave my stride alone]
      - label: seen after sunset
        wants: [extras has reflective]
        says: [cars need to spot me when it's dark, reflective bits, I want hi-vis detailing, I often run after sunset]

  - item: rs-43
    use: study
    aliases: [B07T5CLPVW]
    short: >-
      You are a woman of 34, and you do your running in the forested hills behind your town. After a wet week the paths
      turn to porridge, and you have twice come home brown to the hip. Higher up, the ground is strewn with broken flint
      that leaves the balls of your feet tender for days. Where the path slants across the hillside, your feet shift
      about inside your old pair until they blister. The climbs are hot work, and by the top you long to pull your shoes
      off and let the breeze in.
    long: >-
      You are a woman of 34, and you do your running in the forested hills behind your town, in every month of the
      year. After a wet week the paths turn to porridge, and you have twice come home brown to the hip. Higher up, the
      ground is strewn with broken flint that leaves the balls of your feet tender for days. Where the path slants
      across the hillside, your feet shift about inside your old pair until they blister. The climbs are hot work, and
      by the top you long to pull your shoes off and let the breeze in. Beside the waterfall is a flight of glistening
      slabs, which you currently creep down holding the rail. You once tried the loop in hiking boots and felt as if your
      feet were in plaster. You catch a boulder with your toes on most outings, and you are tired of sitting on logs to
      shake out bits of the forest. Your stride has never needed fixing, though you like to trust each footfall. On the
      final rise, a little push from below would be welcome.
    needs:
      - label: a woman running forest paths
        wants: [gender == women, terrain == trail]
        says: [I'm a woman and I run on forest trails, women's trail shoes, "female, 34, mostly off-road in the hills", ladies shoes for woodland running]
      - label: holds in mud
        wants: [lug_mm >= 5]
        says: [I keep falling over in the mud, deep lugs, at least 5 mm lugs for soft ground, the paths get very muddy after rain]
      - label: shields against sharp stones
        wants: [rock_plate == true]
        says: [sharp stones hurt the balls of my feet, rock plate, I need forefoot protection for rocky sections, I don't want to feel the flint through the sole]
      - label: feet stay put on slopes
        wants: [lockdown >= locked]
        says: [my feet slide about inside my shoes on slopes, snug fit, I need good heel and midfoot lockdown, they have to hold my foot still on a hillside]
      - label: cool on climbs
        wants: [breathability >= high]
        says: [my feet get so hot on the climbs, breathable, an airy upper with good ventilation, I want some air to get to my feet]
      - label: holds on wet stone
        wants: [wet_grip >= excellent]
        says: [I'm scared of slipping on wet stone steps, great grip on wet rock, a sticky rubber outsole for wet slabs, they mustn't skid on slimy stones]
      - label: not boot-like
        wants: [flexibility >= moderate]
        says: [I don't want them to feel like hiking boots, nothing clunky, a reasonably flexible sole, my feet need to be able to bend]
      - label: keeps knocks and grit out
        wants: [extras has toe_bumper, extras has debris_guard]
        says: [I stub my toes and get grit in my shoes, toe cap and debris guard, a reinforced toe and a gusseted tongue, should protect my toes and keep dirt out]
      - label: steady without correction
        wants: [support == neutral, steadiness >= high]
        says: [I want to feel steady without my stride being changed, stable and neutral, a neutral shoe with a stable platform, sure-footed but no correcting how I run]
      - label: a push uphill
        wants: [responsiveness >= moderate]
        says: [I'd like a bit of spring on the uphills, some bounce, a responsive midsole for climbing, something that gives me a push up the last hill]

  - item: rs-34
    use: study
    aliases: [B00OU9OQM0]
    short: >-
      You are a man of 47 who runs on the streets and the riverside cycleway. A friend following you remarked that your
      ankles dip toward each other with every step. Coming down from the bridge, the backs of your feet lift out of your
      current pair and rub raw. Those shoes also jar you on hard ground, yet the enormous spongy ones that you borrowed
      were like running on a sofa, so you want something in between. On sunny days your feet feel as though they have
      been baked in foil.
    long: >-
      You are a man of 47 who runs on the streets and the riverside cycleway, or at the gym when it pours. A friend
      following you remarked that your ankles dip toward each other with every step. Coming down from the bridge, the
      backs of your feet lift out of your current pair and rub raw. Those shoes also jar you on hard ground, yet the
      enormous spongy ones that you borrowed were like running on a sofa, so you want something in between. On sunny
      days your feet feel as though they have been baked in foil. The council's coarse new paving ground your soles
      bald in a single season, which you don't want to see repeated. Years ago you were sold a pair that felt like ski
      boots, and they never left the cupboard again. Your route has several sharp corners that you would like to take
      without lurching. On Saturdays you stay out for the best part of two hours. You enjoy winding up the speed on the
      way home, and it is disheartening when your shoes give nothing back.
    needs:
      - label: a man running on streets
        wants: [gender == men, terrain == road]
        says: [I'm a man who runs on streets and cycle paths, mens road running shoes, "47 year old male, pavement mostly", bloke here and I stick to the roads]
      - label: ankles that dip inward
        wants: [support == stability]
        says: [my ankles dip inwards when I run, stability shoe, I have mild overpronation, I've been told that my feet roll in]
      - label: heels stay down
        wants: [lockdown >= locked]
        says: [my heels lift out when I run downhill, secure heel, I need proper heel lockdown, the back of the shoe has to stop slipping and rubbing]
      - label: padded but not spongy
        wants: [cushioning >= moderate, cushioning <= high]
        says: [I want some padding but nothing like a sofa, "cushioned, not spongy", moderate to high cushioning, enough to stop the jarring without being too soft]
      - label: cool on sunny days
        wants: [breathability >= high]
        says: [my feet cook on sunny days, breathable, the upper needs plenty of airflow, I don't want hot sweaty feet]
      - label: survives coarse paving
        wants: [lifespan_miles >= 450]
        says: [rough paving wears my soles out fast, hard wearing, I expect 450 miles or more from a pair, they need to last longer than one season]
      - label: not rigid
        wants: [flexibility >= moderate]
        says: [I don't want anything that feels like a ski boot, not rigid, some flexibility in the sole, they should bend a bit as I run]
      - label: steady round corners
        wants: [steadiness >= high]
        says: [I don't want to lurch on sharp corners, steady on turns, good lateral stability, they need to feel planted when I turn]
      - label: long Saturday runs
        wants: [distance_km >= 21]
        says: [I run for about two hours on Saturdays, long weekend runs, has to handle half marathon distance, they must stay comfortable on my long run]
      - label: a fast finish
        wants: [responsiveness >= moderate]
        says: [I like to speed up at the end and want some spring, a bit of bounce, decent energy return for a fast finish, they shouldn't feel dead when I pick up the pace]

  - item: rs-03
    use: practice
    short: >-
      You are a woman of 29 with a place in a big city race this spring. It is the full twenty-six miles, and your feet
      must still be on speaking terms with you at the end. You missed your goal by ninety seconds before, so you want the
      same hidden springboard that the professionals have in their soles. You are the sort who trims the labels from her
      vest to have less to carry. After the entry fee and the hotel, two hundred dollars is all that remains in the
      jar.
    long: >-
      You are a woman of 29 with a place in a big city race this spring. It is the full twenty-six miles, and your feet
      must still be on speaking terms with you at the end. You missed your goal by ninety seconds before, so you want the
      same hidden springboard that the professionals have in their soles. You are the sort who trims the labels from her
      vest to have less to carry. After the entry fee and the hotel, two hundred dollars is all that remains in the
      jar. The race has been run in a heatwave two years out of three. The course doubles back on itself several times,
      and you can't have your feet slithering about inside your shoes at every hairpin. Around the drinks tables the
      street is awash, and you once saw a rival go flying there. In your previous attempt the pounding had wrecked your
      thighs with six miles to go. The tendon at the back of your ankle also complains whenever you spend a day in flat
      sandals.
    needs:
      - label: a woman racing on city streets
        wants: [gender == women, terrain == road]
        says: [I'm a woman running a city road race, women's road shoes, "female, 29, racing on tarmac", ladies shoes for running on the streets]
      - label: the full marathon
        wants: [distance_km >= 42]
        says: [I'm running a full marathon this spring, marathon distance, has to be comfortable for 42 km, they need to get me through all twenty-six miles of the race]
      - label: what the professionals wear
        wants: [carbon_plate == true]
        says: [I want the springy plate that the pros have, carbon plate, a carbon-plated midsole, I'd like one of those carbon shoes to save time]
      - label: as little to carry as possible
        wants: [weight_g <= 220]
        says: [I want them to weigh next to nothing, ultralight, under 220 g, as light as you can find]
      - label: two hundred dollars
        wants: [price <= 200]
        says: [I only have 200 dollars left, max $200, my budget is capped at $200, nothing over 200 bucks]
      - label: a hot race
        wants: [breathability >= high]
        says: [race day is likely to be very hot, breathable, a highly ventilated upper, my feet mustn't overheat]
      - label: secure at hairpins
        wants: [lockdown >= locked]
        says: [my feet can't slide inside the shoe on turns, snug fit, race-level midfoot lockdown, they have to hold my feet tight]
      - label: wet drinks stations
        wants: [wet_grip >= good]
        says: [I don't want to slip where the road is wet, decent grip, reliable wet traction, they shouldn't skid at the water stations]
      - label: saves the legs
        wants: [cushioning >= high]
        says: [the pounding wrecks my legs late in a race, well cushioned, high cushioning to save my quads, I need plenty of padding]
      - label: a touchy Achilles
        wants: [drop_mm >= 8]
        says: [flat shoes make my achilles sore, high drop, at least 8 mm of heel drop, I need the heel raised for my sore tendon]

  - item: rs-16
    use: practice
    short: >-
      You are a man of 58 who jogs with the dog across farmland and through the woods every morning. The long grass is
      drenched from October to April, and you are sick of squelching through breakfast. Your feet are shaped like
      paddles, and most shoes crush your little toes within minutes. Thirty years of laying carpets have left your knees
      with no patience for hard landings. You have agreed at home that a hundred and fifty dollars is the limit, since
      the dog has just had an expensive visit to the vet.
    long: >-
      You are a man of 58 who jogs with the dog across farmland and through the woods every morning. The long grass is
      drenched from October to April, and you are sick of squelching through breakfast. Your feet are shaped like
      paddles, and most shoes crush your little toes within minutes. Thirty years of laying carpets have left your knees
      with no patience for hard landings. You have agreed at home that a hundred and fifty dollars is the limit, since
      the dog has just had an expensive visit to the vet. To reach the first gate you follow a lane with no lamps, well
      before dawn, just as the milk tanker comes through. The foot clinic made you a pair of moulded inserts, which have
      to go into whatever you wear. Tractors leave deep ruts along the field edge, and you have gone over on your ankle
      there twice. The back of that ankle is also tight and sore whenever you pad about in flat slippers. You go out in
      all seasons and expect one pair to see you through the whole year.
    needs:
      - label: a man running across country
        wants: [gender == men, terrain == trail]
        says: [I'm a man and I jog off-road with my dog, men's trail shoes, "male, 58, farm trails and woodland", I'm a guy who runs through fields and woods]
      - label: dry feet in wet grass
        wants: [waterproof == true]
        says: [wet grass soaks my feet every morning, waterproof, I want a waterproof membrane, I'm fed up with coming home in wet socks]
      - label: room for broad feet
        wants: [width >= wide]
        says: [most shoes crush my little toes, wide fit, I need a wide toe box, my feet are really broad]
      - label: worn knees
        wants: [cushioning >= high]
        says: [my knees are worn out and need soft landings, lots of padding, high cushioning for bad knees, something that goes easy on old joints]
      - label: a hundred and fifty dollars
        wants: [price <= 150]
        says: [I can't go over 150 dollars, $150 max, my budget is up to $150, no more than 150 bucks]
      - label: seen on a dark lane
        wants: [extras has reflective]
        says: [I'm on an unlit lane before dawn, reflective, some high visibility trim, traffic has to see me in the dark]
      - label: takes clinic inserts
        wants: [extras has removable_insole]
        says: [I have to fit my own inserts in them, removable insole, they must take custom orthotics, the foot clinic gave me insoles to wear]
      - label: steady in ruts
        wants: [steadiness >= high]
        says: [I keep going over on my ankle, very stable, a wide base for rutted ground, I need to feel steady on bumpy fields]
      - label: a tight Achilles
        wants: [drop_mm >= 8]
        says: [my achilles gets sore in flat shoes, high drop, a heel drop of 8 mm or more, the tendon behind my ankle is tight]
      - label: a year of wear
        wants: [lifespan_miles >= 450]
        says: [one pair has to last me the year, long lasting, a lifespan of at least 450 miles, I want them to take daily use without falling apart]

  - item: rs-24
    use: practice
    short: >-
      You are a woman of 26 who teaches yoga and runs between studios through the city. You spend your working day
      without shoes, and outdoors you miss sensing every crack and cobble beneath you. Anything that props up the back of
      your foot, even slightly, throws your posture out. Years on the mat have spread your toes like fingers, and you
      refuse to bundle them together again. You haven't eaten or worn anything that came from an animal since you were
      fifteen, and you won't start now.
    long: >-
      You are a woman of 26 who teaches yoga and runs between studios through the city. You spend your working day
      without shoes, and outdoors you miss sensing every crack and cobble beneath you. Anything that props up the back of
      your foot, even slightly, throws your posture out. Years on the mat have spread your toes like fingers, and you
      refuse to bundle them together again. You haven't eaten or worn anything that came from an animal since you were
      fifteen, and you won't start now. During class you would like to roll your shoes up like socks and tuck them into a
      corner of your bag. That bag goes everywhere with you, so you begrudge every extra ounce in it. Teaching pays
      modestly, and a hundred and thirty dollars is as far as you can stretch. The city swelters all summer, and you
      would rather not arrive in front of your students with steaming feet. The furthest studio is right across the
      river, a good hour away at your usual pace.
    needs:
      - label: a woman running in the city
        wants: [gender == women, terrain == road]
        says: [I'm a woman who runs on city streets, women's road shoes, "female, 26, all on pavement", shoes for a lady running on sidewalks]
      - label: feels the ground
        wants: [cushioning <= low]
        says: [I like to feel every bump in the ground, hardly any padding, minimal cushioning for ground feel, as close to bare feet as I can get]
      - label: no raised heel
        wants: [drop_mm <= 0]
        says: [my heel mustn't be raised at all, zero drop please, a 0 mm heel-to-toe drop, the sole has to be totally level]
      - label: toes can spread
        wants: [width >= wide]
        says: [my toes need space to spread out, wide toe box, a foot-shaped forefoot for toe splay, nothing that squeezes my toes together]
      - label: nothing from animals
        wants: [extras has vegan]
        says: [I don't wear anything made from animals, vegan, animal-free materials only, they have to be cruelty-free]
      - label: rolls up
        wants: [flexibility >= high]
        says: [they should roll up like socks, really bendy, a highly flexible sole, supple enough to fold into my bag]
      - label: little to carry
        wants: [weight_g <= 220]
        says: [I carry them around so they can't weigh much, very light, under 220 grams, the lighter the better]
      - label: a hundred and thirty dollars
        wants: [price <= 130]
        says: [I can stretch to 130 dollars, under $130, my price limit is $130, 130 bucks at the most]
      - label: cool in summer
        wants: [breathability >= high]
        says: [I don't want sweaty feet in the summer, airy, a very breathable upper, it gets sweltering here and my feet need air]
      - label: an hour's run
        wants: [distance_km >= 10]
        says: [my longest run takes about an hour, fine for a 10k, comfortable for runs of 10 km, I sometimes run six miles in one go]
