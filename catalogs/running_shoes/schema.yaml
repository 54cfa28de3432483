# Model-written. Weights and heights are for one shoe in a mid-range size.
label: Running shoes
noun: shoe
plural: shoes
names: [shoe, shoes, running shoe, running shoes, trainer, trainers, sneaker, sneakers, runners, kicks, footwear, pair]
currency: USD
outside: [Nike, Adidas, ASICS, Brooks, Hoka, Saucony, New Balance, Mizuno, Altra, Salomon, Puma, Reebok, Under Armour,
  Skechers, Merrell, Inov-8, La Sportiva, Topo Athletic, Vivobarefoot, Vibram FiveFingers, Xero Shoes, Karrimor, Kalenji,
  Kiprun, Scarpa, North Face, On Running, On Cloud, Cloudmonster, Pegasus, Vaporfly, Alphafly, Vomero, Ultraboost, Adizero,
  Terrex, Kayano, Nimbus, Novablast, GT-2000, Adrenaline GTS, Glycerin, Cascadia, Clifton, Bondi, Speedgoat, Peregrine,
  Kinvara, Endorphin, Fresh Foam, Wave Rider, Lone Peak, Speedcross]

attributes:
  price:
    type: number
    label: Price
    unit: USD
    better: lower
    more: [dear, costly, spendy, overpriced,
      expensive, more expensive, most expensive, pricey, pricier, priciest, dearer, dearest, premium, high-end, top of the range]
    less: [cheap, cheaper, cheapest, budget, affordable, more affordable, inexpensive, low-cost, bargain, economical]
    low: 110
    high: 170
    names: [price, prices, priced, cost, costs, price tag, price point, price range, spend, rrp]
    phrase: costs {}
    explanation: What one pair costs, in US dollars.
    ask_technical: What is the most that you want to spend on a pair?
    ask_use: How do you feel about spending money on your running?
    importance: 2
  brand:
    type: choice
    label: Brand
    names: [brand, brands, manufacturer, maker, made by, who makes]
    phrase: is made by {}
    explanation: The company that makes the shoe.
    ask_technical: Is there a brand that you prefer or want to avoid?
    ask_use: What did you like or dislike about the makes that you have worn before?
    importance: 1
  kind:
    type: choice
    label: Type
    defining: true
    names: [type of shoe, kind of shoe, sort of shoe, shoe type, category]
    phrase: is a {}
    explanation: The job that the shoe is built for, from everyday miles to race day.
    ask_technical: Are you after a daily trainer, a tempo shoe, a racer or something else?
    ask_use: What does a normal week of running look like for you?
    importance: 2
    values:
      daily_trainer:
        label: daily trainer
        names: [daily trainer, daily trainers, everyday trainer, everyday trainers, workhorse, mileage shoe, easy day shoe]
        accepts: [off_road]
      tempo:
        label: tempo shoe
        names: [tempo shoe, tempo shoes, tempo trainer, speed trainer, speed shoe, uptempo shoe, performance trainer, super trainer]
      racer:
        label: racing shoe
        names: [racing shoe, racing shoes, race shoe, race shoes, race day shoe, racer, racers, racing flats, super shoe, super shoes, supershoe]
      minimalist:
        label: minimalist shoe
        names: [minimalist, minimalistic, minimalist shoe, minimalist shoes, minimal shoes, barefoot shoe, barefoot shoes, barefoot style]
      off_road:
        label: rugged trainer
        names: [rugged trainer, rugged trainers, mountain shoe, mountain shoes, fell shoe, fell shoes]
      spike:
        label: track spike
        names: [spikes, track spike, track spikes, running spikes, sprint spikes, spiked shoes]
  gender:
    type: choice
    label: Gender
    defining: true
    names: [gender, men's or women's, male or female]
    phrase: comes in {} sizing
    explanation: Whose feet the shoe is shaped and sized for. Unisex pairs suit both men and women.
    ask_technical: Do you want men's or women's sizing?
    ask_use: Who will be wearing them, a man or a woman?
    importance: 3
    values:
      men:
        label: men's
        names: [man, men, men's, mens, man's, male, males, bloke, blokes, guy, gent, gents, gentleman, gentlemen, lad, fella,
          chap, dude, boy, menswear, for him, I'm a dad, I am a dad, I'm a father, I am a father, for my husband,
          for my boyfriend, for my son, for my dad, for my brother, M, dad, husband, hubby, boyfriend, brother,
          grandad, grandpa, nephew, uncle, geezer, father of, dad of, as a father]
        accepts: [unisex]
      women:
        label: women's
        names: [woman, women, women's, womens, woman's, womans, female, females, lady, ladies, lady's, girl, gal, lass,
          womenswear, for her, I'm a mum, I am a mum, I'm a mom, I am a mom, I'm a mother, I am a mother, for my wife,
          for my girlfriend, for my daughter, for my mum, for my mom, for my sister, F, mum, mom, wife, girlfriend,
          daughter, sister, missus, grandma, granny, niece, aunt, mother of, mum of, mom of, as a mother]
        accepts: [unisex]
      unisex:
        label: unisex
        names: [unisex, uni-sex, gender neutral, gender-neutral, genderless, non-binary, nonbinary]
  terrain:
    type: choice
    label: Terrain
    defining: true
    names: [terrain, terrains, surface, surfaces, type of ground]
    phrase: is built for {} running
    explanation: The ground that the sole is designed for. Road shoes also suit treadmills and firm park paths.
    ask_technical: Do you need a road, trail or track shoe?
    ask_use: Where do you usually run, and what is the ground like?
    importance: 3
    values:
      road:
        label: road
        names: [road, roads, road shoe, road shoes, road running, pavement, pavements, sidewalk, sidewalks, tarmac, asphalt,
          concrete, street, streets, paved, blacktop, bike path, bike paths, bike tracks, cycle path, cycle paths, treadmill]
      trail:
        label: trail
        names: [trail, trails, trail shoe, trail shoes, trail running, trail runners, off-road, off road, offroad,
          singletrack, single track, fire road, fire roads, dirt roads, dirt tracks, forest tracks, wooded paths, woodland,
          bridleways, fell running, mountain running, backcountry]
      track:
        label: track
        names: [running track, athletics track, on the track, track shoes, track running, track and field, track meet,
          track races, indoor track, tartan track]
  cushioning:
    type: choice
    ordered: true
    label: Cushioning
    more: [cushioned, well cushioned, more cushioned, most cushioned, cushy, cushier, soft, softer, softest, plush, plusher,
      plushy, padded, pillowy, squishy, spongy, mushy, marshmallowy, shock absorbing]
    less: [firm, firmer, firmest, uncushioned, unpadded]
    names: [cushioning, cushion, cushions, padding, softness, shock absorption, impact absorption, impact protection, midsole foam]
    phrase: has {} cushioning
    explanation: How much the foam underfoot softens each landing. More is gentler on the legs, and less lets you feel the ground.
    ask_technical: How much cushioning do you want, from minimal to maximum?
    ask_use: How do you like each landing to feel, and how are your legs afterwards?
    importance: 3
    values:
      minimal: {label: minimal, names: [minimal cushioning, minimal cushion, barely any cushioning]}
      low: {label: low, names: [low cushioning, low cushion, thin cushioning]}
      moderate: {label: moderate, names: [moderate cushioning, moderate cushion, medium cushioning, medium cushion, moderately cushioned]}
      high: {label: high, names: [high cushioning, high cushion, highly cushioned, generous cushioning], accepts: [max]}
      max: {label: maximum, names: [maximum cushioning, maximum cushion, max cushioning, max cushion, maximal cushioning, maximalist]}
  support:
    type: choice
    ordered: true
    label: Pronation support
    names: [pronation, pronation support, support type, support level, support category, gait correction]
    phrase: is a {} shoe
    explanation: Whether the shoe leaves your stride alone (neutral), gently limits inward roll (stability) or firmly blocks it (motion control).
    ask_technical: Do you need a neutral, stability or motion-control shoe?
    ask_use: What have you noticed about the way your feet land?
    importance: 3
    values:
      neutral:
        label: neutral
        names: [neutral, neutral shoe, neutral support, neutral gait, neutral stride, neutral runner, neutral ride]
      stability:
        label: stability
        names: [stability shoe, stability shoes, stability trainer, stability trainers, support shoe, support shoes,
          structured support, overpronation, over-pronation, over pronation, overpronate, overpronator, pronation control,
          arch support, medial support, medial post, guide rails, guidance shoe]
      motion_control:
        label: motion-control
        names: [motion control, motion-control, motion control shoe, severe overpronation, maximum support, max support]
  steadiness:
    type: choice
    ordered: true
    label: Steadiness
    better: higher
    more: [stable, more stable, most stable, stabler, steady, steadier, steadiest, planted, sure-footed, supportive, more supportive]
    less: [wobbly, wobblier, tippy, twitchy, unstable, unsteady]
    names: [steadiness, stability, wobble, platform width, lateral stability, support]
    phrase: feels {} underfoot
    explanation: How planted the shoe feels as you land and turn. A broad base can be steady without correcting your stride.
    ask_technical: How stable does the platform need to be?
    ask_use: When, if ever, do you feel unsure of your footing on a run?
    importance: 2
    values:
      low: {label: a little tippy, names: [narrow base, narrow platform]}
      moderate: {label: fairly steady, names: [moderate stability, moderately stable]}
      high: {label: very steady, names: [high stability, wide base, broad base, wide platform, stable platform]}
  weight_g:
    type: number
    label: Weight
    unit: g
    show_in: [g, oz]
    better: lower
    more: [heavy, heavier, heaviest, bulky, bulkier, bulkiest, hefty, weighty]
    less: [light, lighter, lightest, lightweight, light weight, light-weight, featherweight, ultralight, weightless]
    low: 260
    high: 300
    names: [weight, weigh, weighs, lightness, heaviness]
    phrase: weighs {} a shoe
    explanation: What one shoe weighs. Lighter pairs are less tiring, but often wear out sooner.
    ask_technical: How much may each shoe weigh?
    ask_use: How aware of your shoes do you want to be once you get going?
    importance: 2
  breathability:
    type: choice
    ordered: true
    label: Breathability
    better: higher
    more: [breathable, more breathable, most breathable, breathes, breathe, airy, airier, airiest, ventilated, well ventilated]
    less: [stuffy, stuffier, insulated]
    names: [breathability, breath ability, ventilation, airflow, air flow]
    phrase: has {} breathability
    explanation: How easily heat and sweat escape through the fabric.
    ask_technical: How breathable does the upper need to be?
    ask_use: What weather do you run in, and how do your feet cope with it?
    importance: 2
    values:
      low: {label: low, names: [low breathability, closed upper]}
      moderate: {label: moderate, names: [moderate breathability, medium breathability]}
      high: {label: high, names: [high breathability, highly breathable, breathable upper, breathable mesh, open mesh, mesh upper]}
  lifespan_miles:
    type: number
    label: Lifespan
    unit: mile
    show_in: [mile, km]
    better: higher
    more: [durable, more durable, most durable, long-lasting, long lasting, longer lasting, longest lasting, hard-wearing,
      hard wearing, hardwearing, harder wearing, sturdy, sturdier, sturdiest, robust]
    less: [flimsy, flimsier, short-lived]
    low: 300
    high: 450
    names: [lifespan, life span, durability, longevity, lifetime, wear out, wears out, long will they last, many miles will they last]
    phrase: lasts about {}
    explanation: Roughly how far a pair goes before the foam flattens or the sole wears through.
    ask_technical: How many miles should a pair last?
    ask_use: How hard are you on your shoes, and how often do you expect to replace them?
    importance: 2
  distance_km:
    type: number
    label: Longest run
    unit: km
    show_in: [km, mile]
    better: higher
    low: 10
    high: 21
    names: [distance, distances, longest run, run length, running distance, race distance]
    phrase: suits runs of up to {}
    explanation: The longest single run on which most people would still find the shoe comfortable.
    ask_technical: What is the longest distance that you will run in them?
    ask_use: What are your longest outings like?
    importance: 2
  lockdown:
    type: choice
    ordered: true
    label: Foot hold
    better: higher
    more: [snug, snugger, snuggest, secure, more secure, most secure, locked, locked in, locked down, hugging]
    less: [sloppy, sloppier, slipper-like]
    names: [lockdown, lock down, lock-down, foot hold, heel hold, midfoot hold, midfoot fit, heel fit]
    phrase: has a {} hold at the heel and midfoot
    explanation: How firmly the shoe holds your heel and the middle of your foot, so that nothing shifts on slopes or turns.
    ask_technical: How much heel and midfoot lockdown do you need?
    ask_use: How should the shoe sit on your foot when the ground slopes or you speed up?
    importance: 2
    values:
      relaxed: {label: relaxed, names: [relaxed fit, loose fit, easy fit]}
      regular: {label: regular, names: [regular hold, average hold]}
      locked:
        label: locked-in
        names: [heel lock, heel lockdown, locked heel, secure heel, midfoot lockdown, midfoot support, heel support, secure fit, snug fit, locked-in fit]
  flexibility:
    type: choice
    ordered: true
    label: Flexibility
    more: [more flexible, most flexible, bendy, bendier, bendiest, supple, pliable]
    less: [stiff, stiffer, stiffest, rigid, more rigid, inflexible, clunky, clunkier]
    names: [flexibility, flex, stiffness, rigidity]
    phrase: has a {} sole
    explanation: How easily the sole bends with your foot. Stiff soles suit speed, and flexible ones feel more natural.
    ask_technical: Do you prefer a stiff or a flexible sole?
    ask_use: How do you like a shoe to move as you push off?
    importance: 2
    values:
      stiff: {label: stiff, names: [stiff sole, rigid sole]}
      moderate: {label: fairly flexible, names: [flexible, flexible sole, fairly flexible, moderate flex]}
      high: {label: very flexible, names: [flexible, flexible sole, very flexible, super flexible, highly flexible]}
  responsiveness:
    type: choice
    ordered: true
    label: Bounce
    better: higher
    more: [responsive, more responsive, most responsive, bouncy, bouncier, bounciest, springy, springier, snappy, snappier,
      lively, livelier, energetic, propulsive]
    less: [sluggish, unresponsive, lifeless]
    names: [responsiveness, bounce, energy return, rebound, springiness]
    phrase: has {} bounce
    explanation: How much spring the sole gives back as you push off.
    ask_technical: How much energy return do you want from the midsole?
    ask_use: What sort of pace do you run at, and does it change along the way?
    importance: 2
    values:
      low: {label: little, names: [low energy return, muted ride]}
      moderate: {label: moderate, names: [moderate bounce, moderate energy return]}
      high: {label: plenty of, names: [high energy return, high rebound, super foam, superfoam]}
  wet_grip:
    type: choice
    ordered: true
    label: Grip
    better: higher
    more: [grippy, grippier, grippiest, sticky, stickier, tacky, non-slip, non slip, anti-slip, slip resistant]
    names: [grip, grips, traction, wet grip, wet traction, slip resistance]
    phrase: has {} grip in the wet
    explanation: How well the rubber holds on wet stone, roots and paving. Grip in mud depends on tread depth instead.
    ask_technical: How much wet traction do you need from the outsole?
    ask_use: What happens to your routes when it rains?
    importance: 2
    values:
      fair: {label: modest, names: [modest grip, basic grip]}
      good: {label: good, names: [decent grip, decent traction], accepts: [excellent]}
      excellent: {label: excellent, names: [excellent grip, superior grip, maximum grip, sticky rubber, tacky rubber]}
  lug_mm:
    type: number
    label: Tread depth
    unit: mm
    more: [knobbly, knobby, knobblier, lugged, toothy, aggressive tread, aggressive lugs, aggressive traction, aggressive grip, deep lugs, deep tread]
    less: [shallow tread, shallow lugs, smooth tread]
    low: 3
    high: 5
    names: [lug, lugs, lug depth, tread, treads, tread depth, studs, cleats]
    phrase: has a tread {} deep
    explanation: How far the rubber studs stand out. Deep ones dig into mud, and shallow ones run better on hard ground.
    ask_technical: How deep should the lugs be?
    ask_use: How soft or loose does the ground get where you run?
    importance: 2
  rock_plate:
    type: flag
    label: Rock plate
    better: higher
    names: [rock plate, rockplate, rock guard, rock shield, stone guard, rock protection, forefoot protection,
      underfoot protection, protective plate]
    phrase: has a rock plate
    phrase_no: has no rock plate
    explanation: A thin, tough layer in the sole that keeps sharp stones from bruising your foot.
    ask_technical: Do you need a rock plate?
    ask_use: Do you often land on sharp stones?
    yes_means: rock_plate == true
    importance: 2
  waterproof:
    type: flag
    label: Waterproof
    better: higher
    names: [waterproof, water proof, waterproofing, water resistant, water-resistant, watertight, weatherproof, weather proof,
      rainproof, gore-tex, goretex, gtx]
    opposites: [non-waterproof, unlined]
    phrase: has a waterproof lining
    phrase_no: is not waterproof
    explanation: A lining that keeps rain and puddles out, at the cost of warmer feet.
    ask_technical: Do you need a waterproof membrane?
    ask_use: Do your feet have to stay dry through rain and puddles?
    yes_means: waterproof == true
    importance: 2
  carbon_plate:
    type: flag
    label: Carbon plate
    names: [carbon, carbon plate, carbon plated, carbon-plated, carbon fibre, carbon fiber, propulsion plate]
    opposites: [unplated, non-plated, plateless]
    phrase: has a carbon plate
    phrase_no: has no carbon plate
    explanation: A stiff sheet inside the foam that makes fast running more efficient.
    ask_technical: Do you want a carbon plate?
    ask_use: Are you trying to cut every second that you can from a race time?
    yes_means: carbon_plate == true
    importance: 1
  width:
    type: choice
    ordered: true
    label: Width
    more: [roomy, roomier, roomiest, wider, widest, spacious]
    less: [narrower, narrowest, slimmer]
    names: [width, toe box, toebox, toe room, forefoot width]
    phrase: has a {} fit at the toes
    explanation: How much room there is across the front of the foot.
    ask_technical: Do you need a narrow, standard or wide fit?
    ask_use: What shape are your feet, and where do shoes tend to bother them?
    importance: 2
    values:
      narrow: {label: narrow, names: [narrow fit, narrow feet, narrow foot, slim fit, slim feet, narrow toe box]}
      standard: {label: standard, names: [standard width, regular width, normal width, medium width, standard fit]}
      wide: {label: wide, names: [wide fit, wide fitting, wide feet, wide foot, broad feet, wide toe box, extra wide, foot-shaped, 2E, 4E]}
  drop_mm:
    type: number
    label: Heel drop
    unit: mm
    less: [low-drop]
    more: [high-drop]
    low: 5
    high: 8
    names: [heel drop, drop, heel-to-toe drop, heel to toe drop, offset, heel offset]
    phrase: has a heel drop of {}
    explanation: How much higher the heel sits than the forefoot. A higher drop asks less of the calves and Achilles tendons.
    ask_technical: What heel-to-toe drop do you run best in?
    ask_use: Which part of your foot touches down first when you run?
    importance: 1
  stack_mm:
    type: number
    label: Stack height
    unit: mm
    more: [thick-soled, high-stack, chunky, chunkier]
    less: [thin-soled, low-stack, low profile, low-profile]
    low: 22
    high: 35
    names: [stack, stack height, heel stack, sole thickness, sole height, midsole height]
    phrase: has a sole {} thick at the heel
    explanation: How much material lies between your heel and the ground.
    ask_technical: Is there a stack height that you prefer?
    ask_use: How close to the ground do you like to feel?
    importance: 1
  extras:
    type: set
    label: Extras
    names: [extras, extra features, special features, other features]
    phrase: has {}
    phrase_no: comes without {}
    explanation: Smaller features of the sole, the fabric and the materials.
    ask_technical: Do you need any extras, such as reflective trim, a toe bumper or a removable insole?
    ask_use: What small things have annoyed you about past pairs?
    importance: 1
    values:
      rocker: {label: a rocker sole, names: [rocker, rocker sole, rockered, meta-rocker, curved sole, rocker geometry]}
      reflective: {label: reflective trim, names: [reflective, reflectors, reflectivity, hi-vis, high-vis, hi viz, high visibility]}
      toe_bumper:
        label: a reinforced toe
        names: [toe bumper, toe cap, toe guard, toe protection, reinforced toe, reinforced front, safety toe, scuff guard]
      debris_guard:
        label: a grit-blocking mesh and tongue
        names: [debris guard, debris mesh, anti-debris, debris protection, grit guard, gusseted tongue, gusset]
      gaiter_points: {label: gaiter attachments, names: [gaiter, gaiters, gaiter trap, gaiter loop, gaiter attachment]}
      drainage: {label: drainage ports, names: [drainage, drain holes, drainage ports, quick drying, quick-drying, fast draining]}
      quick_laces: {label: pull-tight laces, names: [quick laces, speed laces, quicklace, toggle laces, no-tie laces, elastic laces]}
      removable_insole:
        label: a removable insole
        names: [removable insole, removable insoles, removable footbed, removable sockliner, orthotic friendly]
      vegan: {label: vegan materials, names: [vegan, vegan friendly, animal-free, cruelty-free, leather-free]}
      recycled: {label: recycled fabric, names: [recycled, eco-friendly, eco friendly, sustainable, environmentally friendly]}
      pins: {label: replaceable pins, names: [replaceable pins, spike pins, screw-in pins]}

needs:
  sore_joints:
    label: sparing your joints
    phrases: [easy on my knees, my knees ache after running, gentle on knees and calves, something to support my knees,
      bad hips and a sore back, arthritis in my joints, less pounding on my legs, protect my joints from impact,
      don't want sore legs afterwards, kind to my calves and knees, I get shin splints, my calves get sore,
      prevents injury]
    wants: [cushioning >= high]
  consecutive_days:
    label: running on consecutive days
    phrases: [back-to-back days, I run every single day, rarely take a rest day, legs must be fresh for tomorrow,
      recovery runs on tired legs, out five or six times a week, consecutive days of running, keeping up a run streak]
    wants: [cushioning >= high, lifespan_miles >= 400]
  soft_landing:
    label: soft landings
    phrases: [soft when I land, gentle landings, cushions each footfall, absorbs the shock, pillowy underfoot,
      plenty of foam under my feet, soft on the soles of my feet, softens the impact of the road, top notch cushioning]
    wants: [cushioning >= high]
  comfort:
    label: comfort
    phrases: [comfort matters most, really comfortable to run in, something comfy, comfortable underfoot,
      don't want my feet to hurt, comfort is my priority, feels nice the whole run, no aching soles afterwards]
    wants: [cushioning >= moderate, flexibility >= moderate]
  balanced_cushion:
    label: padding that isn't mushy
    phrases: [cushioned but not too soft, padded without being mushy, balanced cushioning, takes the sting out of concrete,
      don't want to sink into the foam, some give but not marshmallow, enough cushion without wobbling,
      not too soft and not too hard, blunts hard pavement without feeling squishy]
    wants: [cushioning >= moderate, cushioning <= high]
  hurt_by_thin_shoes:
    label: legs that thin shoes left sore
    phrases: [minimalist shoes left me sore, barefoot shoes wrecked my legs, thin soles hurt my feet, never going minimal again,
      I felt every step in my old pair, flat thin shoes didn't work for me, hate feeling the ground, had a bad time in minimal trainers]
    wants: [cushioning >= high, kind != minimalist]
  rolls_inward:
    label: feet that roll inward
    phrases: [my feet roll inward, my ankles collapse in, I land on the inside of my foot, keeps me centered,
      keep my stride centred, inner edge of my soles wears first, I pronate a bit, my feet turn in when I run,
      stop me rolling in, knees knock inwards as I land, ankles lean towards each other, my ankles tip inwards,
      my shoes wear down on the inside]
    wants: [support >= stability]
  flat_feet:
    label: flat feet
    phrases: [I have flat feet, fallen arches, my arches are very low, I'm flat footed, my arches collapse,
      no arch to speak of, my arches need holding up, footprint shows my whole sole]
    wants: [support >= stability]
  high_arches:
    label: high arches or an outward roll
    phrases: [I have high arches, I supinate, I underpronate, my feet roll outward, outer edge of my soles wears first,
      I run on the outsides of my feet, very arched feet, supination problems]
    wants: [support == neutral, cushioning >= high]
  natural_stride:
    label: a stride that needs no correcting
    phrases: [don't force my stride, no correction needed, my gait is normal, let me run my own way, nothing pushing on my arch,
      doesn't change how I run, shouldn't make my stride weird, no steering my feet]
    wants: [support == neutral]
  sure_landing:
    label: a planted landing
    phrases: [I keep twisting my ankle, weak ankles, no wobbling on corners, want to feel balanced when I land,
      solid on tight turns, an even predictable landing, my balance isn't great, don't want to tip sideways, firm footing on uneven ground]
    wants: [steadiness >= high]
  smooth_ride:
    label: a smooth, easy rhythm
    phrases: [smooth and steady, a smooth ride, feels smooth at an easy pace, keeps an even rhythm, smooth underfoot,
      consistent ride from run to run, relaxed flowing stride, nothing twitchy or aggressive]
    wants: [steadiness >= high, flexibility >= moderate]
  moves_with_foot:
    label: a shoe that moves with your foot
    phrases: [not like running on planks, moves with my foot, no clunky feel, shouldn't feel like a boot,
      without feeling rigid, bends when I push off, hate a board-like sole, no breaking in needed]
    wants: [flexibility >= moderate]
  unnoticed:
    label: shoes that you forget about
    phrases: [forget I'm wearing them, stop thinking about my feet, don't want to be weighed down, barely notice them on my feet, no bricks on my feet,
      shouldn't drag my legs, feels like nothing is there, hate lugging big shoes around, easy to lift when I'm tired]
    wants: [weight_g <= 260]
  hot_feet:
    label: keeping your feet cool
    phrases: [my feet get hot, sweaty feet, running in warm weather, summer runs, keeps my feet cool, lets air through,
      hot and humid where I live, hate soaking my socks with sweat, when the weather warms up, feet overheat easily]
    wants: [breathability >= high]
  high_mileage:
    label: lots of miles on one pair
    phrases: [needs to last, won't fall apart, holds up to regular weekly mileage, good for hundreds and hundreds of miles,
      hate replacing shoes every few months, I wear through soles quickly, built for lots of miles, a long life,
      well made so it doesn't break down, stands up to abrasive surfaces, needs to hold up, forty miles a week,
      I run 60 km every week, should see out the year, no buying a new pair every season, mine wear out in weeks]
    wants: [lifespan_miles >= 450]
  heel_slip:
    label: a foot that stays put
    phrases: [my heel slips, heel should stay locked, holds my midfoot, hugs my heel, foot slides around inside the shoe,
      no sliding on side slopes, stays put on cambered paths, hate my heel lifting out, blisters from my heel rubbing,
      keeps my foot in place]
    wants: [lockdown >= locked]
  descents:
    label: control on descents
    phrases: [control going downhill, steep descents, confident on the way down, secure on downhills, toes jam forward on descents,
      don't want to tiptoe down hills, I like to bomb down slopes, fast downhill running]
    wants: [lockdown >= locked, steadiness >= moderate]
  climbs:
    label: help on climbs
    phrases: [some spring going uphill, lots of climbing, help me up the hills, pop on steep climbs, my routes are hilly,
      hill repeats, keep momentum on the way up, legs die on inclines]
    wants: [responsiveness >= moderate]
  mud:
    label: mud and loose ground
    phrases: [it gets really muddy, bites into mud, holds on loose gravel, boggy fields, sliding about in the mud,
      soft sloppy ground, digs into loose dirt, grip in mud and gravel, scree and wet grass slopes]
    wants: [lug_mm >= 5]
  wet_rock:
    label: wet roots and stone
    phrases: [wet roots, slippery stone steps, paths turn slick after rain, slimy rocks, mossy boulders and boardwalks,
      slipping on wet rock, greasy tree roots, steady on wet stones, slippy paths in the woods]
    wants: [wet_grip >= excellent]
  wet_pavement:
    label: slippery streets
    phrases: [slippery pavements, skidding on wet streets, painted lines get slick, wet leaves on the sidewalk,
      don't want to slip in the rain, greasy cobbles, scared of falling on wet tarmac, drain covers are like ice]
    wants: [wet_grip >= good]
  sharp_rocks:
    label: sharp rocks
    phrases: [sharp rocks, stones bruise my soles, protection under the forefoot, rocky ground, don't want to feel every stone,
      jagged stones poke through, rocks sting my feet, protective underfoot, flinty paths]
    wants: [rock_plate == true]
  stubbed_toes:
    label: knocks and scuffs
    phrases: [I keep stubbing my toes, front gets scuffed, protection against scuffs, I kick rocks and roots,
      protect my toes from knocks, tough at the front, bashed toenails, toe end always rips first]
    wants: [extras has toe_bumper]
  grit:
    label: keeping grit out
    phrases: [keeps grit out, little stones get in my shoes, hate stopping to empty my shoes, sand gets inside,
      keep debris out, seeds and dirt in my socks, dusty gritty paths, stop bits getting in,
      don't want to keep shaking stones out]
    wants: [extras has debris_guard]
  countryside:
    label: running in the countryside
    phrases: [I run in the woods, forest paths, out in the mountains, rough uneven ground, across fields and moors,
      rugged countryside routes, dirt paths with roots, technical terrain, hiking as well as running, fell running,
      I run up hills and over moors]
    wants: [terrain == trail]
  around_town:
    label: running around town
    phrases: [around my neighbourhood, laps of the block, I run in the city, neighborhood loops after work, urban routes,
      hard surfaces mostly, along the promenade, jogging through town, local footpaths near my house]
    wants: [terrain == road]
  indoors:
    label: indoor running
    phrases: [running at the gym, indoor runs, I use a running machine, on the belt at home, gym cardio sessions,
      I train indoors in winter, mostly inside on a machine, fitness club workouts]
    wants: [terrain == road, breathability >= moderate]
  dry_feet:
    label: dry feet
    phrases: [keep my feet dry, hate soggy socks, splashing through puddles, I go out in pouring rain, dewy grass soaks my feet,
      don't want water getting in, tired of drying shoes on the radiator, feet always end up drenched]
    wants: [waterproof == true]
  snow:
    label: snow and slush
    phrases: [running in snow, slushy winters, freezing toes, snowy paths, cold feet in January, sleet and frost,
      below zero mornings, a shoe just for deep winter]
    wants: [waterproof == true, lug_mm >= 3]
  all_seasons:
    label: running all year
    phrases: [all year round, year-round running, for every season, summer and winter, whatever the weather,
      rain or shine, one pair for the whole year, wet and dry conditions, running outside, outdoor runs]
    wants: [wet_grip >= good, breathability >= moderate]
  streams:
    label: water crossings
    phrases: [I wade through streams, river crossings, water needs to run back out, obstacle course races, swimrun events,
      should dry out fast, hate squelching for miles, knee deep in water]
    wants: [extras has drainage, waterproof == false]
  darkness:
    label: running in the dark
    phrases: [I run at night, out before sunrise, drivers need to see me, dark winter evenings, unlit lanes,
      be seen in headlights, running after dark, visible in low light]
    wants: [extras has reflective]
  mid_distance:
    label: mid-length runs
    phrases: [five to eight miles, I run for about an hour, usually six or seven miles, regular 10k runs, medium distance runs,
      around eight miles a go, a fair few miles each time, mid-length runs during the week, 10k]
    wants: [distance_km >= 13]
  long_runs:
    label: long runs
    phrases: [longer runs at the weekend, training for a half marathon, ten miles on Sundays, out for two hours,
      long distance running, easy days and long runs, sometimes I go much further, still comfortable late in a long run]
    wants: [distance_km >= 21]
  marathon:
    label: a marathon
    phrases: [training for a marathon, my first marathon, going the full 26.2, marathon block, twenty mile training runs,
      got a place in the London Marathon, four hours of running, full marathon distance]
    wants: [distance_km >= 42]
  ultra:
    label: ultra distances
    phrases: [running an ultra, ultramarathon training, hundred miler, all day in the mountains, signed up for a 50k,
      multi-day stage race, further than a marathon, twelve hour events]
    wants: [distance_km >= 50, cushioning >= high]
  personal_best:
    label: a personal best
    phrases: [chasing a personal best, want a new PR, going for a PB, as fast as possible on race day, every second counts,
      trying to qualify for Boston, I race competitively, make me faster, beat my best 5k time, parkrun PB]
    wants: [responsiveness >= high, weight_g <= 230]
  workouts:
    label: fast workouts
    phrases: [interval sessions, tempo runs, speedwork, fartlek with my club, threshold workouts, fast reps twice a week,
      hard sessions at race pace, quick turnover for speed days]
    wants: [responsiveness >= high, weight_g <= 250]
  sprinting:
    label: racing on the oval
    phrases: [I'm a sprinter, 100m and 200m races, school athletics season, out of the starting blocks, I run the 800,
      hurdles and relays, racing laps of the oval, competing at athletics meets]
    wants: [terrain == track]
  keeping_fit:
    label: relaxed running for fitness
    phrases: [I'm a beginner, doing couch to 5k, just jogging to keep fit, not chasing race times, casual runner,
      running to clear my head, getting back into exercise, only running for my health, slow easy jogs, 5k]
    wants: [cushioning >= moderate, carbon_plate == false]
  heavier_runner:
    label: a heavier build
    phrases: [I'm a heavier runner, I'm overweight, big build, carrying some extra pounds, running to lose weight,
      I flatten shoes with my size, plus size runner, built like a rugby player]
    wants: [cushioning >= high, steadiness >= high]
  standing:
    label: long days on your feet
    phrases: [on my feet all day, twelve hour nursing shifts, lots of walking too, standing at work, sightseeing on foot,
      I walk more than I run, warehouse shifts, wear them to work as well]
    wants: [cushioning >= high, steadiness >= moderate]
  achilles:
    label: a tender Achilles or heel
    phrases: [achilles tendonitis, my achilles flares up, plantar fasciitis, heel pain in the morning, I'm a heel striker,
      recovering from a torn calf, tendon above my heel is sore, I land hard on my heels]
    wants: [drop_mm >= 8, cushioning >= moderate]
  cramped_toes:
    label: toes that need room
    phrases: [I have bunions, shoes pinch my toes, room for toes to spread, my feet swell, little toe always rubs,
      most shoes are too tight, hate squashed toes, a bit of room up front]
    wants: [width >= wide]
  ground_feel:
    label: feeling the ground
    phrases: [I want to feel the ground, like running barefoot, as little shoe as possible, strengthen my feet,
      close to the ground, good ground feel, next to nothing under me, hate being up on thick foam]
    wants: [cushioning <= low, flexibility >= high]
  level_sole:
    label: a level sole
    phrases: [zero drop, zero-drop shoes, heel level with my toes, no raised heel, completely flat from heel to toe,
      level platform, hate being tipped forward, same height front and back]
    wants: [drop_mm <= 0]
  orthotics:
    label: your own insoles
    phrases: [I wear orthotics, custom insoles, my podiatrist gave me inserts, need to swap the footbed, use my own inserts,
      prescription insoles have to fit, take the liner out, orthoses from the foot clinic]
    wants: [extras has removable_insole]
  no_tying:
    label: not having to tie laces
    phrases: [hate tying laces, laces keep coming undone, triathlon transitions, quick to get on and off,
      can't manage knots, sick of stopping to retie, fiddly bows annoy me, just pull and go]
    wants: [extras has quick_laces]
  tight_budget:
    label: a tight budget
    phrases: [money is tight, don't want to spend much, I'm a broke student, won't break the bank, can't afford a lot,
      as little money as possible, easy on the wallet, saving my pennies]
    wants: [price <= 110]

glossary:
  pronation: {names: [pronate, pronating], explanation: "The natural inward roll of the foot after it lands, which helps to absorb the impact."}
  overpronation: {names: [overpronate, over-pronation], explanation: "An inward roll of the foot that goes further than usual."}
  supination: {names: [supinate, underpronation], explanation: "Rolling inward very little, so that the weight stays on the outer edge of the foot."}
  neutral shoe: {names: [neutral], explanation: "A shoe with nothing built in to steer the way your foot rolls."}
  stability shoe: {names: [support shoe], explanation: "A shoe shaped or firmed up to limit inward roll gently."}
  motion control: {names: [motion-control], explanation: "The firmest kind of support, for feet that roll a long way inward."}
  medial post: {names: [dual density], explanation: "A wedge of firmer foam under the arch side that resists inward roll."}
  guide rails: {names: [guiderails, sidewalls], explanation: "Raised foam walls on either side of the heel that keep it in line."}
  heel drop: {names: [drop, heel-to-toe drop, offset], explanation: "How much higher the heel sits than the forefoot, in millimetres."}
  zero drop: {names: [zero-drop], explanation: "A sole that holds the heel and forefoot at the same height."}
  stack height: {names: [stack], explanation: "The full thickness of the sole between your foot and the ground."}
  upper: {names: [uppers], explanation: "The fabric part of the shoe that wraps your foot."}
  midsole: {names: [mid sole], explanation: "The layer of foam that does the cushioning."}
  outsole: {names: [outer sole], explanation: "The rubber on the bottom that touches the ground."}
  insole: {names: [sockliner, footbed], explanation: "The thin pad inside the shoe that your foot rests on."}
  toe box: {names: [toebox], explanation: "The front of the shoe, where your toes sit."}
  heel counter: {names: [heel cup], explanation: "A stiff cup in the back of the shoe that holds your heel in place."}
  midfoot: {names: [mid foot], explanation: "The middle of the foot, around the arch."}
  forefoot: {names: [fore foot], explanation: "The ball of the foot and the toes."}
  lockdown: {names: [lock down], explanation: "How well the shoe stops your foot from moving inside it."}
  lugs: {names: [lug], explanation: "Rubber studs on the sole that dig into soft ground."}
  rock plate: {names: [rock guard], explanation: "A tough layer in the sole that spreads the jab of a sharp stone."}
  carbon plate: {names: [carbon fibre plate, carbon fiber plate], explanation: "A stiff sheet set in springy foam to make fast running more efficient."}
  rocker: {names: [rocker sole, meta-rocker], explanation: "A sole curved like the foot of a rocking chair, to roll you into the next step."}
  energy return: {names: [responsiveness], explanation: "How much of the energy of a landing the foam gives back as spring."}
  EVA: {names: [ethylene-vinyl acetate], explanation: "The most common midsole foam, light and cheap with a mild bounce."}
  TPU: {names: [thermoplastic polyurethane], explanation: "A tough plastic, used as a long-lasting springy foam or as protective trim."}
  PEBA: {names: [pebax, polyether block amide], explanation: "A very light, very springy foam used in most top racing shoes."}
  engineered mesh: {names: [jacquard mesh], explanation: "Fabric woven open where the foot needs air and tight where it needs holding."}
  membrane: {names: [gore-tex, gtx], explanation: "A thin lining that blocks water from outside while letting some sweat escape."}
  gusseted tongue: {names: [gusset], explanation: "A tongue sewn to the sides of the shoe, so that it stays put and blocks grit."}
  toe bumper: {names: [toe cap], explanation: "A tough strip around the front that guards against knocks and scuffs."}
  gaiter: {names: [gaiters], explanation: "A fabric cuff that covers the opening of the shoe to keep out stones and snow."}
  daily trainer: {names: [everyday trainer], explanation: "A comfortable, hard-wearing shoe for most of a week's running."}
  tempo shoe: {names: [tempo trainer], explanation: "A light, lively shoe for faster training runs."}
  super shoe: {names: [supershoe], explanation: "A racing shoe that pairs thick, springy foam with a stiff plate."}
  minimalist shoe: {names: [barefoot shoe], explanation: "A thin, bendy shoe that leaves most of the work to your feet."}
  track spikes: {names: [spikes], explanation: "Very light shoes with metal pins under the forefoot, for racing on a track."}
  orthotics: {names: [orthotic, orthoses], explanation: "Shaped inserts, often prescribed, that take the place of a shoe's own insole."}
  heel strike: {names: [heel striker], explanation: "Touching down heel first, as most distance runners do."}
  singletrack: {names: [single track], explanation: "A dirt path wide enough for only one person."}
