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
  Kinvara, Endorphin, Fresh Foam, Wave Rider, Lone Peak, Speedcross, Brooks Ghost, Cumulus, Saucony Ride, New Balance 880,
  Saucony Triumph, Nike Invincible, Ghost Max, Superblast, Velocity Nitro, Arahi, Saucony Guide, Wave Inspire,
  Brooks Beast, Brooks Addiction, Brooks Ariel, Adios Pro, Metaspeed, Endorphin Pro, Endorphin Speed, Hoka Mach,
  Brooks Hyperion, Zoom Fly, Sense Ride, Trabuco, Mafate, Brooks Caldera, Hierro, Mudclaw, X-Talon, Altra Torin,
  Escalante, Altra Olympus, Altra Timp, Vapor Glove, Trail Glove, Nike Free, Minimus, Nike Dragonfly, Maxfly, Zoom Rival,
  evoSPEED]
lookalikes:
  an everyday road trainer:
    names: [Pegasus, Brooks Ghost, Wave Rider, Cumulus, Saucony Ride, New Balance 880, On Cloud]
    wants: [kind == daily_trainer, terrain == road, support == neutral]
  a softly cushioned road shoe:
    names: [Hoka, Clifton, Nimbus, Glycerin, Vomero, Ultraboost, Fresh Foam, Saucony Triumph]
    wants: [terrain == road, cushioning >= high]
  a road shoe with maximum cushioning:
    names: [Bondi, Nike Invincible, Cloudmonster, Ghost Max]
    wants: [terrain == road, cushioning == max]
  a bouncy everyday trainer:
    names: [Novablast, Superblast, Velocity Nitro]
    wants: [terrain == road, responsiveness == high, carbon_plate == false]
  a stability shoe for the road:
    names: [Kayano, Adrenaline GTS, GT-2000, Arahi, Saucony Guide, Wave Inspire]
    wants: [terrain == road, support == stability]
  a motion-control shoe:
    names: [Brooks Beast, Brooks Addiction, Brooks Ariel]
    wants: [support == motion_control]
  a carbon-plated road racer:
    names: [Vaporfly, Alphafly, Adios Pro, Metaspeed, Endorphin Pro]
    wants: [kind == racer, terrain == road, carbon_plate == true]
  a light shoe for fast training:
    names: [Kinvara, Endorphin, Endorphin Speed, Adizero, Hoka Mach, Brooks Hyperion, Zoom Fly]
    wants: [kind == tempo]
  an all-round trail shoe:
    names: [Cascadia, Peregrine, Terrex, Salomon, Sense Ride, Trabuco]
    wants: [kind == off_road, terrain == trail]
  a well-cushioned trail shoe:
    names: [Speedgoat, Mafate, Brooks Caldera, Hierro]
    wants: [terrain == trail, cushioning >= high]
  a deep-treaded shoe for mud:
    names: [Speedcross, Inov-8, Mudclaw, X-Talon]
    wants: [terrain == trail, lug_mm >= 5]
  a roomy, zero-drop shoe with some cushioning:
    names: [Altra, Altra Torin, Escalante]
    wants: [drop_mm <= 0, width == wide, cushioning >= moderate]
  a roomy, zero-drop trail shoe:
    names: [Lone Peak, Altra Olympus, Altra Timp]
    wants: [terrain == trail, drop_mm <= 0, width == wide]
  a barefoot-style shoe:
    names: [Vivobarefoot, Vibram FiveFingers, Xero Shoes, Vapor Glove, Trail Glove]
    wants: [kind == minimalist]
  a very flexible road shoe:
    names: [Nike Free, Minimus]
    wants: [terrain == road, flexibility == high]
  a track spike:
    names: [Nike Dragonfly, Maxfly, Zoom Rival, evoSPEED]
    wants: [kind == spike]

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
    wanted: a price of {}
    wanted_high: something high-end
    wanted_low: a low price
    higher: costs more
    lower: is cheaper
    explanation: The price is what one pair costs, in US dollars.
    advice: Under $110 is enough for short, easy runs. Most pairs for regular training cost $110 to $170, and carbon-plated road racers start at $170.
    ask_technical: What is the most that you want to spend on a pair?
    ask_use: How do you feel about spending money on your running?
    importance: 2
  brand:
    type: choice
    label: Brand
    names: [brand, brands, manufacturer, maker, made by, who makes]
    phrase: is made by {}
    wanted: a shoe made by {}
    explanation: The brand is the company that makes the shoe.
    advice: Fit and feel matter more than the brand. Start with where you run and how your feet land, whoever makes the shoe.
    ask_technical: Is there a brand that you prefer or want to avoid?
    ask_use: What did you like or dislike about the makes that you have worn before?
    importance: 1
  kind:
    type: choice
    label: Type
    defining: true
    names: [type of shoe, kind of shoe, sort of shoe, shoe type, category]
    phrase: is a {}
    wanted: a {}
    explanation: The type is the job that a shoe is built for, from everyday miles to race day.
    advice: If you are buying just one pair, make it a daily trainer, or a rugged trainer for trails. Tempo and racing shoes are best as a second pair.
    means:
      daily_trainer: "so it's meant for the ordinary runs that fill most of your week"
      tempo: "which is meant for faster training and works best as a second pair"
      racer: "so it's one to save for race day rather than everyday jogs"
      minimalist: "so your feet do more of the work, and you should build up slowly"
      off_road: "so it's meant for everyday running on rough ground rather than pavements"
      spike: "so it's made for fast laps and can't be worn on the road"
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
    wanted: "{} sizing"
    explanation: Gender says whose feet the shoe is shaped and sized for; unisex pairs suit both men and women.
    advice: Go with the sizing that you normally wear. Women's shoes tend to be slimmer at the heel, and unisex pairs suit either.
    means:
      men: "so it's shaped and sized for a typical man's foot"
      women: "which tends to mean a slightly slimmer fit at the heel"
      unisex: "so men and women choose from the same range of sizes"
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
    wanted: a {} shoe
    explanation: Terrain is the ground that the sole is designed for, whether road, trail or track.
    advice: Choose for where you run most. Road shoes also suit treadmills and firm park paths, trail shoes handle mud and rocks, and spikes are only for the track.
    means:
      road: "so it suits pavements, treadmills and firm park paths, but not rough ground"
      trail: "so it's at home on dirt paths but clumsier on long stretches of tarmac"
      track: "so you'd need another pair for roads or trails"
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
    wanted: "{} cushioning"
    wanted_high: plenty of cushioning
    wanted_low: a firm feel
    higher: is more cushioned
    lower: is firmer
    explanation: Cushioning is how much the foam underfoot softens each landing; more is gentler on the legs, and less lets you feel the ground.
    advice: Moderate cushioning is enough for most easy runs. Go for high or maximum if your joints ache, you run most days or you have a heavier build.
    means:
      minimal: "so you feel nearly everything underfoot and your legs absorb the impact"
      low: "so landings feel firm, which can be tiring on hard ground"
      moderate: "which is enough for most easy runs, though sore joints may want more"
      high: "which takes much of the jolt out of each landing"
      max: "so landings are very soft, though you feel little of the ground"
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
    wanted: a {} shoe
    wanted_high: firm support against inward roll
    wanted_low: a shoe that leaves your stride alone
    higher: corrects your stride more
    lower: corrects your stride less
    explanation: "Pronation support is how much a shoe limits your foot's inward roll: not at all (neutral), gently (stability) or firmly (motion control)."
    advice: Most runners are fine in neutral shoes. Choose stability if your ankles roll inward or your arches are flat, and motion control only if the roll is severe.
    means:
      neutral: "so it leaves your stride alone and won't correct an inward roll"
      stability: "so it gently steers your foot back if it rolls inward"
      motion_control: "so it firmly resists inward roll, which is more than most runners need"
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
    wanted: a shoe that feels {}
    wanted_high: a steady feel underfoot
    wanted_low: a narrow, nimble base
    higher: is steadier
    lower: is less steady
    explanation: Steadiness is how planted the shoe feels as you land and turn. A broad base can be steady without correcting your stride.
    advice: Fairly steady is enough on straight, even roads. Look for very steady if you have weak ankles, take tight corners or run on uneven ground.
    means:
      low: "so you'd need to take care on corners and uneven ground"
      moderate: "which is fine on straight, even routes but less reassuring on rough ones"
      high: "so you can land and turn with confidence, even on uneven ground"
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
    phrase: weighs {} per shoe
    wanted: a weight of {}
    wanted_high: something heavy
    wanted_low: something light
    higher: is heavier
    lower: is lighter
    explanation: The weight is for one shoe; lighter pairs are less tiring, but often wear out sooner.
    advice: A shoe of 260 g or less feels light, and 230 g or less suits racing. Around 300 g is normal for supportive or trail shoes.
    means:
      "0": "which is light enough to race in, and you'll barely notice it"
      "231": "which feels light on the foot, though racing pairs are lighter still"
      "261": "which is a fairly ordinary weight, fine for steady runs but not light"
      "311": "which is on the heavy side, and you may notice it as you tire"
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
    wanted: "{} breathability"
    wanted_high: something breathable
    wanted_low: a warm, closed upper
    higher: is more breathable
    lower: is less breathable
    explanation: Breathability is how easily heat and sweat escape through the fabric.
    advice: Choose high breathability for summer running or sweaty feet. Moderate does for most of the year, while low is best kept for cold, wet days.
    means:
      low: "so it holds warmth in and is best kept for cold days"
      moderate: "which is fine for most of the year but can feel warm in summer"
      high: "so heat and sweat escape easily, though it can feel chilly in winter"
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
    wanted: a lifespan of {}
    wanted_high: something hard-wearing
    wanted_low: a short lifespan
    higher: lasts longer
    lower: wears out sooner
    explanation: The lifespan is roughly how far a pair goes before the foam flattens or the sole wears through.
    advice: Look for 450 miles or more if you run most days. About 300 miles will see you through a year of one or two short runs a week.
    means:
      "0": "which isn't long, so regular running would soon wear it out"
      "300": "which is roughly a year of one or two short runs a week"
      "400": "which is respectable, though running most days would call for a bit more"
      "450": "which is a good long life, even if you run most days"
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
    wanted: a shoe for runs of {}
    wanted_high: a shoe for long runs
    wanted_low: a shoe for short runs
    higher: suits longer runs
    lower: suits shorter runs
    explanation: The longest run is the furthest that most people could go in one outing and still find the shoe comfortable.
    advice: "Match it to your longest outing: about 10 km for short jogs, 21 km for two-hour runs or a half marathon, and 42 km for a marathon."
    means:
      "0": "so it's for short efforts rather than longer outings"
      "10": "which covers everyday runs but stops short of a half marathon"
      "21": "which covers a half marathon or a two-hour run, but not a full marathon"
      "42": "so it should stay comfortable for a full marathon"
      "50": "so it can take you beyond a marathon and into ultra distances"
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
    wanted: a {} hold on your foot
    wanted_high: a snug, secure fit
    wanted_low: a relaxed fit
    higher: holds your foot more firmly
    lower: holds your foot more loosely
    explanation: Foot hold is how firmly the shoe grips your heel and the middle of your foot, so that nothing shifts on slopes or turns.
    advice: A regular hold is fine for easy runs on the flat. Choose a locked-in hold if your heels slip, or for hills and fast corners.
    means:
      relaxed: "which feels easy-going, but your foot may shift on slopes and turns"
      regular: "which is fine for easy runs on the flat but less secure on hills"
      locked: "so your foot should stay put on slopes and fast corners"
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
    low: stiff
    phrase: has a {} sole
    wanted: a {} sole
    wanted_high: a flexible sole
    wanted_low: a stiff sole
    higher: is more flexible
    lower: is stiffer
    explanation: Flexibility is how easily the sole bends with your foot; stiff soles suit speed, and flexible ones feel more natural.
    advice: A fairly flexible sole suits most running. Go stiff for racing, or very flexible if you want something close to bare feet.
    means:
      stiff: "so it hardly bends with your foot and can feel awkward at a jog"
      moderate: "which bends enough to feel natural on most runs"
      high: "so it moves freely with your foot, though your muscles work a little harder"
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
    wanted: "{} bounce"
    wanted_high: plenty of bounce
    wanted_low: a calm, muted ride
    higher: is bouncier
    lower: is less bouncy
    explanation: Bounce is how much spring the sole gives back as you push off.
    advice: You need little bounce for easy jogging. Moderate bounce helps on hills and faster finishes, and plenty is worth having for workouts and races.
    means:
      low: "which is fine for easy jogging but feels flat when you speed up"
      moderate: "which gives you a little help on hills and faster finishes"
      high: "so you get a real spring in your step for workouts and races"
    ask_technical: How much energy return do you want from the midsole?
    ask_use: What sort of pace do you run at, and does it change along the way?
    importance: 2
    values:
      low: {label: little, names: [low energy return, muted ride]}
      moderate: {label: moderate, names: [moderate bounce, moderate energy return]}
      high: {label: strong, names: [high energy return, high rebound, super foam, superfoam]}
  wet_grip:
    type: choice
    ordered: true
    label: Grip
    better: higher
    more: [grippy, grippier, grippiest, sticky, stickier, tacky, non-slip, non slip, anti-slip, slip resistant]
    names: [grip, grips, traction, wet grip, wet traction, slip resistance]
    low: fair
    phrase: has {} grip in the wet
    wanted: "{} grip in the wet"
    wanted_high: plenty of grip in the wet
    wanted_low: a shoe for dry ground
    higher: grips better in the wet
    lower: grips less well in the wet
    explanation: Grip is how well the rubber holds on wet stone, roots and paving. In mud, tread depth matters more.
    advice: Modest grip is fine on dry streets and treadmills. Look for good grip on rainy pavements, and excellent grip on wet rock or roots.
    means:
      fair: "so it's best on dry ground and needs care after rain"
      good: "which is fine for rainy pavements but less sure on wet rock"
      excellent: "so it should hold well even on wet rock and roots"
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
    wanted: a tread depth of {}
    wanted_high: a deep tread
    wanted_low: a shallow tread
    higher: has a deeper tread
    lower: has a shallower tread
    explanation: Tread depth is how far the rubber studs stand out; deep ones dig into mud, and shallow ones run better on hard ground.
    advice: About 2 mm is plenty on roads, and 3 to 4 mm suits firm trails. For mud, look for 5 mm or more.
    means:
      "0": "which suits hard, even surfaces but won't bite into mud"
      "3": "which suits firm trails and gravel but can slip in deep mud"
      "5": "which digs into mud and loose ground but feels lumpy on tarmac"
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
    wanted: a rock plate
    explanation: A rock plate is a thin, tough layer in the sole that keeps sharp stones from bruising your foot.
    advice: You need one if your trails are stony or flinty. On roads, grass and smooth paths it only adds weight and stiffness.
    means:
      "yes": "so sharp stones are much less likely to bruise your feet"
      "no": "which only matters if you run over sharp, stony ground"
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
    phrase_no: isn't waterproof
    wanted: a waterproof lining
    explanation: A waterproof shoe has a lining that keeps rain and puddles out, at the cost of warmer feet.
    advice: It is worth having for wet grass, snow and cold rain. Skip it for warm weather or stream crossings, as it traps heat and drains slowly.
    means:
      "yes": "so rain and wet grass stay out, though your feet will be warmer"
      "no": "so expect damp socks after heavy rain, puddles or wet grass"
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
    wanted: a carbon plate
    explanation: A carbon plate is a stiff sheet inside the foam that makes fast running more efficient.
    advice: You only need one if you are chasing race times. For easy running, a shoe without one is usually comfier, cheaper and longer-lasting.
    means:
      "yes": "which helps at racing speed but does little for an easy jog"
      "no": "which you'd only miss if you were chasing race times"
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
    low: narrow
    phrase: has a {} fit at the toes
    wanted: a {} fit
    wanted_high: plenty of room for your toes
    wanted_low: a narrow fit
    higher: is roomier at the toes
    lower: is narrower at the toes
    explanation: Width is how much room there is across the front of the foot.
    advice: Standard suits most feet. Go wide if you have bunions or shoes pinch your toes, and narrow if your feet are slim.
    means:
      narrow: "which suits slim feet but is likely to pinch broader ones"
      standard: "which suits most feet, though broad ones may feel squeezed"
      wide: "so there's room for them to spread, though slim feet may find it loose"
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
    wanted: a heel drop of {}
    wanted_high: a high heel drop
    wanted_low: a low heel drop
    higher: has a higher heel drop
    lower: has a lower heel drop
    explanation: Heel drop is how much higher the heel sits than the forefoot. A higher drop asks less of the calves and Achilles tendons.
    advice: Stay close to what you are used to. Choose 8 mm or more if you land on your heels or have a sore Achilles, and go lower only gradually.
    means:
      "0": "so your foot sits level, which works the calves harder and takes getting used to"
      "1": "which is low, so it asks more of your calves and Achilles tendons"
      "6": "which is middling, though a sore Achilles may prefer a little more"
      "8": "which suits heel strikers and eases the pull on your Achilles tendons"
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
    wanted: a stack height of {}
    wanted_high: a thick sole
    wanted_low: a thin sole
    higher: has a thicker sole
    lower: has a thinner sole
    explanation: Stack height is the thickness of the sole between your heel and the ground.
    advice: Around 30 mm suits most running. Go to 35 mm or more for softer long runs, or 22 mm or less to feel the ground.
    means:
      "0": "which is thin, so you stay close to the ground"
      "23": "which is a middling height that suits most running"
      "35": "which is tall, so you sit high up and feel little of the ground"
    ask_technical: Is there a stack height that you prefer?
    ask_use: How close to the ground do you like to feel?
    importance: 1
  extras:
    type: set
    label: Extras
    names: [extras, extra features, special features, other features]
    phrase: has {}
    phrase_no: doesn't have {}
    wanted: "{}"
    explanation: Extras are the smaller features of the sole, fabric and materials, such as reflective trim or a reinforced toe.
    advice: "Pick only what you will use: reflective trim for dark runs, a reinforced toe for rocky trails, or a removable insole if you wear orthotics."
    means:
      rocker: "which is curved to roll you forward into the next step"
      reflective: "which catches headlights and helps drivers to spot you after dark"
      toe_bumper: "which takes the sting out of kicking a rock or a root"
      debris_guard: "so you shouldn't often have to stop and shake out stones"
      gaiter_points: "so you can fasten on ankle cuffs to keep out stones and snow"
      drainage: "so water runs back out after a stream or a deep puddle"
      quick_laces: "which fasten with one tug and have no bow to come undone"
      removable_insole: "so you can take it out and put your own in"
      vegan: "so nothing in it comes from an animal, not even the glue"
      recycled: "so at least part of it is made from reused material"
      pins: "so you can screw in new ones when they go blunt"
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
  colours:
    type: set
    label: Colours sold
    incidental: true
    names: [colour, colours, color, colors, colourway, colorway, colour options, color options]
    phrase: comes in {}
    phrase_no: doesn't come in {}
    wanted: "{}"
    explanation: The colours sold are the main colours that you can order the shoe in.
    advice: Choose for fit and feel first, then colour. Dark shades hide mud, while bright ones are easier to spot on a dull day.
    ask_technical: Is there a colour that you want, or one to avoid?
    ask_use: What colours do you like to run in?
    importance: 1
    values:
      black: {label: black, names: [jet black, matt black, matte black]}
      white: {label: white, names: [off-white, ivory, pearl white]}
      grey: {label: grey, names: [gray, graphite, charcoal, slate]}
      silver: {label: silver, names: [silvery, chrome]}
      blue: {label: blue, names: [sky blue, light blue, royal blue, cobalt]}
      navy: {label: navy, names: [navy blue, dark blue, midnight blue]}
      teal: {label: teal, names: [turquoise, aqua, cyan]}
      green: {label: green, names: [olive, sage, lime green, dark green]}
      red: {label: red, names: [crimson, scarlet, burgundy, maroon]}
      orange: {label: orange, names: [coral, amber, tangerine]}
      yellow: {label: yellow, names: [mustard, lemon, neon yellow]}
      pink: {label: pink, names: [hot pink, fuchsia, magenta]}
      purple: {label: purple, names: [violet, lilac, lavender, plum]}
      brown: {label: brown, names: [tan, chocolate brown, bronze]}
      beige: {label: beige, names: [cream, taupe, khaki]}
      gold: {label: gold, names: [golden, rose gold, champagne]}
  rating:
    type: number
    label: Customer rating
    incidental: true
    unit: stars
    unit_names: [star, stars]
    better: higher
    more: [well reviewed, better reviewed, best reviewed, highly rated, better rated, best rated, top rated, highest rated]
    less: [poorly reviewed, badly reviewed, poorly rated, worst rated, lowest rated]
    low: 4.0
    high: 4.4
    names: [rating, ratings, reviews, customer reviews, user reviews, review score, star rating]
    phrase: is rated {} by customers
    wanted: a customer rating of {}
    wanted_high: good reviews
    wanted_low: a low customer rating
    higher: gets better reviews
    lower: gets poorer reviews
    explanation: The customer rating is the average score that buyers have given the shoe, out of five stars.
    advice: Anything from four stars up means that most buyers are happy. Feet differ, so use the rating only to split two shoes that both suit you.
    ask_technical: Is there a customer rating that it has to reach?
    ask_use: How much do other buyers' opinions count with you?
    importance: 1
  in_box:
    type: set
    label: In the box
    incidental: true
    names: [in the box, box contents, in the package, package contents, freebies]
    phrase: comes with {}
    phrase_no: doesn't come with {}
    wanted: "{}"
    explanation: In the box means the small items packed with the shoes, such as spare laces or a shoe bag.
    advice: Don't let these decide it, as they cost little to buy separately. Every pair of track spikes comes with a key for its pins.
    ask_technical: Is there anything that has to come in the box?
    ask_use: Which odds and ends would you rather not buy separately?
    importance: 1
    values:
      spare_laces: {label: spare laces, names: [extra laces, replacement laces, second set of laces]}
      shoe_bag: {label: a shoe bag, names: [drawstring bag, carry bag, storage bag]}
      socks: {label: running socks, names: [free socks, socks included]}
      spike_key: {label: a spike key, names: [spike wrench, spike spanner]}
      brush: {label: a cleaning brush, names: [shoe brush, cleaning kit]}
      race_clips: {label: race-number clips, names: [bib clips, bib magnets]}
      care_guide: {label: a care guide, names: [care leaflet, care instructions, washing instructions]}

needs:
  sore_joints:
    label: protecting your joints
    wanted: soft cushioning for your joints
    phrases: [easy on my knees, my knees ache after running, gentle on knees and calves, something to support my knees,
      bad hips and a sore back, arthritis in my joints, less pounding on my legs, protect my joints from impact,
      don't want sore legs afterwards, kind to my calves and knees, I get shin splints, my calves get sore,
      prevents injury]
    wants: [cushioning >= high]
    why: Deep foam softens each landing, which many runners find easier on their knees, hips and shins.
  consecutive_days:
    label: running day after day
    wanted: enough cushioning and mileage for daily runs
    phrases: [back-to-back days, I run every single day, rarely take a rest day, legs must be fresh for tomorrow,
      recovery runs on tired legs, out five or six times a week, consecutive days of running, keeping up a run streak]
    wants: [cushioning >= high, lifespan_miles >= 400]
    why: Soft foam is kinder to tired legs, and running day after day soon wears out a less durable pair.
  soft_landing:
    label: soft landings
    wanted: soft landings
    phrases: [soft when I land, gentle landings, cushions each footfall, absorbs the shock, pillowy underfoot,
      plenty of foam under my feet, soft on the soles of my feet, softens the impact of the road, top notch cushioning]
    wants: [cushioning >= high]
    why: More foam underfoot squashes further as you land, so each step feels gentler.
  comfort:
    label: everyday comfort
    wanted: everyday comfort
    phrases: [comfort matters most, really comfortable to run in, something comfy, comfortable underfoot,
      don't want my feet to hurt, comfort is my priority, feels nice the whole run, no aching soles afterwards]
    wants: [cushioning >= moderate, flexibility >= moderate]
    why: Feet stay happiest with some foam to soften the ground and a sole that bends as they do.
  balanced_cushion:
    label: soft landings that aren't mushy
    wanted: cushioning that is soft but not mushy
    phrases: [cushioned but not too soft, padded without being mushy, balanced cushioning, takes the sting out of concrete,
      don't want to sink into the foam, some give but not marshmallow, enough cushion without wobbling,
      not too soft and not too hard, blunts hard pavement without feeling squishy]
    wants: [cushioning >= moderate, cushioning <= high]
    why: A middling depth of foam takes the sting out of hard ground without letting you sink in.
  hurt_by_thin_shoes:
    label: legs that get sore in thin shoes
    wanted: a thick, cushioned sole
    phrases: [minimalist shoes left me sore, barefoot shoes wrecked my legs, thin soles hurt my feet, never going minimal again,
      I felt every step in my old pair, flat thin shoes didn't work for me, hate feeling the ground, had a bad time in minimal trainers]
    wants: [cushioning >= high, kind != minimalist]
    why: Thin soles leave your feet and calves to absorb each landing, while deep foam shares the work.
  rolls_inward:
    label: feet that roll inward
    phrases: [my feet roll inward, my ankles collapse in, I land on the inside of my foot, keeps me centered,
      keep my stride centred, inner edge of my soles wears first, I pronate a bit, my feet turn in when I run,
      stop me rolling in, knees knock inwards as I land, ankles lean towards each other, my ankles tip inwards,
      my shoes wear down on the inside]
    wants: [support >= stability]
    why: A supportive shoe is firmer or built up on the arch side, which limits how far your foot rolls in.
  flat_feet:
    label: flat feet
    phrases: [I have flat feet, fallen arches, my arches are very low, I'm flat footed, my arches collapse,
      no arch to speak of, my arches need holding up, footprint shows my whole sole]
    wants: [support >= stability]
    why: Low arches often let the foot roll inward, and a supportive shoe helps to hold it in line.
  high_arches:
    label: high arches or an outward roll
    phrases: [I have high arches, I supinate, I underpronate, my feet roll outward, outer edge of my soles wears first,
      I run on the outsides of my feet, very arched feet, supination problems]
    wants: [support == neutral, cushioning >= high]
    why: Feet that roll inward very little absorb less shock, so they need soft foam and nothing pushing them outward.
  natural_stride:
    label: a stride that needs no correcting
    wanted: neutral support
    phrases: [don't force my stride, no correction needed, my gait is normal, let me run my own way, nothing pushing on my arch,
      doesn't change how I run, shouldn't make my stride weird, no steering my feet]
    wants: [support == neutral]
    why: If your feet land well already, a shoe that doesn't steer them will feel the most natural.
  sure_landing:
    label: sure-footed landings
    wanted: a steady feel underfoot
    phrases: [I keep twisting my ankle, weak ankles, no wobbling on corners, want to feel balanced when I land,
      solid on tight turns, an even predictable landing, my balance isn't great, don't want to tip sideways, firm footing on uneven ground]
    wants: [steadiness >= high]
    why: A broad, steady base is harder to tip, so your ankles have less to correct on turns and bumps.
  smooth_ride:
    label: a smooth, easy rhythm
    wanted: a smooth, easy ride
    phrases: [smooth and steady, a smooth ride, feels smooth at an easy pace, keeps an even rhythm, smooth underfoot,
      consistent ride from run to run, relaxed flowing stride, nothing twitchy or aggressive]
    wants: [steadiness >= high, flexibility >= moderate]
    why: A steady base and a sole that bends with you make each step feel like the last.
  moves_with_foot:
    label: natural foot movement
    wanted: a sole that moves with your foot
    phrases: [not like running on planks, moves with my foot, no clunky feel, shouldn't feel like a boot,
      without feeling rigid, bends when I push off, hate a board-like sole, no breaking in needed]
    wants: [flexibility >= moderate]
    why: A sole that bends at the ball of the foot follows your push-off instead of fighting it.
  unnoticed:
    label: feeling light on your feet
    wanted: something light
    phrases: [forget I'm wearing them, stop thinking about my feet, don't want to be weighed down, barely notice them on my feet, no bricks on my feet,
      shouldn't drag my legs, feels like nothing is there, hate lugging big shoes around, easy to lift when I'm tired]
    wants: [weight_g <= 260]
    why: You lift each shoe thousands of times on a run, so a light one is much easier to forget.
  hot_feet:
    label: keeping your feet cool
    wanted: something breathable
    phrases: [my feet get hot, sweaty feet, running in warm weather, summer runs, keeps my feet cool, lets air through,
      hot and humid where I live, hate soaking my socks with sweat, when the weather warms up, feet overheat easily]
    wants: [breathability >= high]
    why: Open mesh lets heat and sweat escape, so your feet stay cooler and drier.
  high_mileage:
    label: putting in lots of miles
    wanted: something hard-wearing
    phrases: [needs to last, won't fall apart, holds up to regular weekly mileage, good for hundreds and hundreds of miles,
      hate replacing shoes every few months, I wear through soles quickly, built for lots of miles, a long life,
      well made so it doesn't break down, stands up to abrasive surfaces, needs to hold up, forty miles a week,
      I run 60 km every week, should see out the year, no buying a new pair every season, mine wear out in weeks]
    wants: [lifespan_miles >= 450]
    why: Tough rubber and long-lasting foam keep their grip and bounce for longer, so you replace your shoes less often.
  heel_slip:
    label: keeping your foot in place
    wanted: a secure fit
    phrases: [my heel slips, heel should stay locked, holds my midfoot, hugs my heel, foot slides around inside the shoe,
      no sliding on side slopes, stays put on cambered paths, hate my heel lifting out, blisters from my heel rubbing,
      keeps my foot in place]
    wants: [lockdown >= locked]
    why: A firm hold around the heel and midfoot stops the sliding that causes rubbing and blisters.
  descents:
    label: staying in control downhill
    wanted: a secure hold for downhills
    phrases: [control going downhill, steep descents, confident on the way down, secure on downhills, toes jam forward on descents,
      don't want to tiptoe down hills, I like to bomb down slopes, fast downhill running]
    wants: [lockdown >= locked, steadiness >= moderate]
    why: Running downhill pushes your foot forward and tests your balance, so you need a firm hold and a steady base.
  climbs:
    label: uphill running
    phrases: [some spring going uphill, lots of climbing, help me up the hills, pop on steep climbs, my routes are hilly,
      hill repeats, keep momentum on the way up, legs die on inclines]
    wants: [responsiveness >= moderate]
    why: A sole with some spring makes each push-off feel livelier when the road tilts up.
  mud:
    label: mud and loose ground
    phrases: [it gets really muddy, bites into mud, holds on loose gravel, boggy fields, sliding about in the mud,
      soft sloppy ground, digs into loose dirt, grip in mud and gravel, scree and wet grass slopes]
    wants: [lug_mm >= 5]
    why: Deep studs bite through the soft top layer, where a shallow tread would clog and slide.
  wet_rock:
    label: wet roots and rocks
    phrases: [wet roots, slippery stone steps, paths turn slick after rain, slimy rocks, mossy boulders and boardwalks,
      slipping on wet rock, greasy tree roots, steady on wet stones, slippy paths in the woods]
    wants: [wet_grip >= excellent]
    why: Studs can't dig into stone or roots, so only sticky rubber keeps you from sliding.
  wet_pavement:
    label: slippery streets
    wanted: grip on wet streets
    phrases: [slippery pavements, skidding on wet streets, painted lines get slick, wet leaves on the sidewalk,
      don't want to slip in the rain, greasy cobbles, scared of falling on wet tarmac, drain covers are like ice]
    wants: [wet_grip >= good]
    why: Rain makes paving, paint and drain covers slick, and grippier rubber holds on to them better.
  sharp_rocks:
    label: running over sharp rocks
    phrases: [sharp rocks, stones bruise my soles, protection under the forefoot, rocky ground, don't want to feel every stone,
      jagged stones poke through, rocks sting my feet, protective underfoot, flinty paths]
    wants: [rock_plate == true]
    why: A tough layer in the sole spreads the jab of a pointed stone before it reaches your foot.
  stubbed_toes:
    label: guarding against knocks and scuffs
    phrases: [I keep stubbing my toes, front gets scuffed, protection against scuffs, I kick rocks and roots,
      protect my toes from knocks, tough at the front, bashed toenails, toe end always rips first]
    wants: [extras has toe_bumper]
    why: A tough strip around the front takes the blow when you kick a rock or a root.
  grit:
    label: keeping grit out
    phrases: [keeps grit out, little stones get in my shoes, hate stopping to empty my shoes, sand gets inside,
      keep debris out, seeds and dirt in my socks, dusty gritty paths, stop bits getting in,
      don't want to keep shaking stones out]
    wants: [extras has debris_guard]
    why: Fine mesh and a sewn-in tongue close the gaps where sand and small stones get in.
  countryside:
    label: running in the countryside
    phrases: [I run in the woods, forest paths, out in the mountains, rough uneven ground, across fields and moors,
      rugged countryside routes, dirt paths with roots, technical terrain, hiking as well as running, fell running,
      I run up hills and over moors]
    wants: [terrain == trail]
    why: Trail shoes have the tread and the tougher build to cope with dirt, roots and uneven ground.
  around_town:
    label: running around town
    phrases: [around my neighbourhood, laps of the block, I run in the city, neighborhood loops after work, urban routes,
      hard surfaces mostly, along the promenade, jogging through town, local footpaths near my house]
    wants: [terrain == road]
    why: Road shoes have smoother soles that run well and wear slowly on hard paving.
  indoors:
    label: indoor running
    phrases: [running at the gym, indoor runs, I use a running machine, on the belt at home, gym cardio sessions,
      I train indoors in winter, mostly inside on a machine, fitness club workouts]
    wants: [terrain == road, breathability >= moderate]
    why: A treadmill needs no deep tread, and with no breeze indoors your feet warm up quickly.
  dry_feet:
    label: keeping your feet dry
    phrases: [keep my feet dry, hate soggy socks, splashing through puddles, I go out in pouring rain, dewy grass soaks my feet,
      don't want water getting in, tired of drying shoes on the radiator, feet always end up drenched]
    wants: [waterproof == true]
    why: A waterproof lining stops rain, puddles and wet grass from soaking through to your socks.
  snow:
    label: snow and slush
    phrases: [running in snow, slushy winters, freezing toes, snowy paths, cold feet in January, sleet and frost,
      below zero mornings, a shoe just for deep winter]
    wants: [waterproof == true, lug_mm >= 3]
    why: A lining keeps melting snow out, and a deeper tread bites where a smooth sole would slide.
  all_seasons:
    label: running all year round
    phrases: [all year round, year-round running, for every season, summer and winter, whatever the weather,
      rain or shine, one pair for the whole year, wet and dry conditions, running outside, outdoor runs]
    wants: [wet_grip >= good, breathability >= moderate]
    why: One pair for the whole year has to hold on wet winter streets and still breathe in summer.
  streams:
    label: crossing streams
    phrases: [I wade through streams, river crossings, water needs to run back out, obstacle course races, swimrun events,
      should dry out fast, hate squelching for miles, knee deep in water]
    wants: [extras has drainage, waterproof == false]
    why: Water will come in over the top anyway, so it needs a way out, and a lining would trap it.
  darkness:
    label: running in the dark
    phrases: [I run at night, out before sunrise, drivers need to see me, dark winter evenings, unlit lanes,
      be seen in headlights, running after dark, visible in low light]
    wants: [extras has reflective]
    why: Reflective trim shines in headlights, and moving feet quickly catch a driver's eye.
  mid_distance:
    label: medium-length runs
    phrases: [five to eight miles, I run for about an hour, usually six or seven miles, regular 10k runs, medium distance runs,
      around eight miles a go, a fair few miles each time, mid-length runs during the week, 10k]
    wants: [distance_km >= 13]
    why: Basic shoes can start to feel harsh after an hour, so it pays to have some distance in hand.
  long_runs:
    label: long runs
    phrases: [longer runs at the weekend, training for a half marathon, ten miles on Sundays, out for two hours,
      long distance running, easy days and long runs, sometimes I go much further, still comfortable late in a long run]
    wants: [distance_km >= 21]
    why: Feet tire and swell as the miles add up, so the shoe has to stay comfortable to the end.
  marathon:
    label: a marathon
    phrases: [training for a marathon, my first marathon, going the full 26.2, marathon block, twenty mile training runs,
      got a place in the London Marathon, four hours of running, full marathon distance]
    wants: [distance_km >= 42]
    why: Hours of pounding expose any harshness or rubbing, so the shoe must be built to go the whole way.
  ultra:
    label: ultra distances
    phrases: [running an ultra, ultramarathon training, hundred miler, all day in the mountains, signed up for a 50k,
      multi-day stage race, further than a marathon, twelve hour events]
    wants: [distance_km >= 50, cushioning >= high]
    why: A whole day on your feet calls for deep foam and a shoe that stays comfortable well beyond a marathon.
  personal_best:
    label: chasing a personal best
    phrases: [chasing a personal best, want a new PR, going for a PB, as fast as possible on race day, every second counts,
      trying to qualify for Boston, I race competitively, make me faster, beat my best 5k time, parkrun PB]
    wants: [responsiveness >= high, weight_g <= 230]
    why: A light, springy shoe takes less energy on every stride, which adds up over a race.
  workouts:
    label: fast workouts
    phrases: [interval sessions, tempo runs, speedwork, fartlek with my club, threshold workouts, fast reps twice a week,
      hard sessions at race pace, quick turnover for speed days]
    wants: [responsiveness >= high, weight_g <= 250]
    why: A light shoe with lively foam makes it easier to pick your feet up and hold a quick pace.
  sprinting:
    label: racing on the track
    phrases: [I'm a sprinter, 100m and 200m races, school athletics season, out of the starting blocks, I run the 800,
      hurdles and relays, racing laps of the oval, competing at athletics meets]
    wants: [terrain == track]
    why: Track shoes weigh very little and have pins that bite into the surface as you drive forward.
  keeping_fit:
    label: relaxed running for fitness
    phrases: [I'm a beginner, doing couch to 5k, just jogging to keep fit, not chasing race times, casual runner,
      running to clear my head, getting back into exercise, only running for my health, slow easy jogs, 5k]
    wants: [cushioning >= moderate, carbon_plate == false]
    why: Easy running calls for comfortable padding, and a stiff racing plate adds cost without helping at that pace.
  heavier_runner:
    label: a heavier build
    phrases: [I'm a heavier runner, I'm overweight, big build, carrying some extra pounds, running to lose weight,
      I flatten shoes with my size, plus size runner, built like a rugby player]
    wants: [cushioning >= high, steadiness >= high]
    why: More weight presses harder on the foam, so you need plenty of it on a base that won't tip.
  standing:
    label: long days on your feet
    phrases: [on my feet all day, twelve hour nursing shifts, lots of walking too, standing at work, sightseeing on foot,
      I walk more than I run, warehouse shifts, wear them to work as well]
    wants: [cushioning >= high, steadiness >= moderate]
    why: Hours on hard floors are easier with deep foam underfoot and a base that doesn't wobble.
  achilles:
    label: a tender Achilles or heel
    phrases: [achilles tendonitis, my achilles flares up, plantar fasciitis, heel pain in the morning, I'm a heel striker,
      recovering from a torn calf, tendon above my heel is sore, I land hard on my heels]
    wants: [drop_mm >= 8, cushioning >= moderate]
    why: A raised heel eases the pull on the tendon, and some padding softens each landing.
  cramped_toes:
    label: toes that need room
    wanted: room for your toes
    phrases: [I have bunions, shoes pinch my toes, room for toes to spread, my feet swell, little toe always rubs,
      most shoes are too tight, hate squashed toes, a bit of room up front]
    wants: [width >= wide]
    why: A wide front lets your toes spread and swell without rubbing against the sides.
  ground_feel:
    label: feeling the ground
    wanted: a feel for the ground
    phrases: [I want to feel the ground, like running barefoot, as little shoe as possible, strengthen my feet,
      close to the ground, good ground feel, next to nothing under me, hate being up on thick foam]
    wants: [cushioning <= low, flexibility >= high]
    why: A thin, bendy sole lets your foot sense the surface and shape itself to it.
  level_sole:
    label: keeping your heel and toes level
    wanted: a level sole
    phrases: [zero drop, zero-drop shoes, heel level with my toes, no raised heel, completely flat from heel to toe,
      level platform, hate being tipped forward, same height front and back]
    wants: [drop_mm <= 0]
    why: With no rise at the heel, your foot sits flat, just as it does when you are barefoot.
  orthotics:
    label: wearing your own insoles
    phrases: [I wear orthotics, custom insoles, my podiatrist gave me inserts, need to swap the footbed, use my own inserts,
      prescription insoles have to fit, take the liner out, orthoses from the foot clinic]
    wants: [extras has removable_insole]
    why: The shoe's own insole has to come out to make room for yours.
  no_tying:
    label: avoiding fiddly laces
    phrases: [hate tying laces, laces keep coming undone, triathlon transitions, quick to get on and off,
      can't manage knots, sick of stopping to retie, fiddly bows annoy me, just pull and go]
    wants: [extras has quick_laces]
    why: Pull-tight laces fasten with one tug and have no bow to come undone.
  tight_budget:
    label: a tight budget
    wanted: a low price
    phrases: [money is tight, don't want to spend much, I'm a broke student, won't break the bank, can't afford a lot,
      as little money as possible, easy on the wallet, saving my pennies]
    wants: [price <= 110]
    why: Cheaper pairs do without racing foams and plates, which you won't miss on everyday runs.

glossary:
  pronation: {names: [pronate, pronating], explanation: "Pronation is the natural inward roll of the foot after it lands, which helps to absorb the impact. It needs no correcting unless it causes trouble."}
  overpronation: {names: [overpronate, over-pronation], explanation: "Overpronation is an inward roll of the foot that goes further than usual. If it bothers you, a stability shoe can help to limit it."}
  supination: {names: [supinate, underpronation], explanation: "Supination means rolling inward very little, so your weight stays on the outer edge of the foot. A well-cushioned neutral shoe usually suits it."}
  neutral shoe: {names: [neutral], explanation: "A neutral shoe has nothing built in to steer the way your foot rolls. It suits most runners."}
  stability shoe: {names: [support shoe], explanation: "A stability shoe is shaped or firmed up to limit inward roll gently. It suits runners whose ankles lean in as they land."}
  motion control: {names: [motion-control], explanation: "Motion control is the firmest kind of support, for feet that roll a long way inward. The shoes tend to be stiff and heavy."}
  medial post: {names: [dual density], explanation: "A medial post is a wedge of firmer foam under the arch side of the shoe, which resists inward roll."}
  guide rails: {names: [guiderails, sidewalls], explanation: "Guide rails are raised foam walls on either side of the heel. They nudge your foot back only when it drifts out of line."}
  heel drop: {names: [drop, heel-to-toe drop, offset], explanation: "Heel drop is how much higher the heel sits than the forefoot, in millimetres. A higher drop asks less of your calves and Achilles tendons."}
  zero drop: {names: [zero-drop], explanation: "Zero drop means that the sole holds your heel and forefoot at the same height. It works the calves harder, so build up to it slowly."}
  stack height: {names: [stack], explanation: "Stack height is the full thickness of the sole between your foot and the ground. A taller stack usually feels softer, but can be less steady."}
  upper: {names: [uppers], explanation: "The upper is the fabric part of the shoe that wraps your foot. It decides how snug and how airy the shoe feels."}
  midsole: {names: [mid sole], explanation: "The midsole is the layer of foam that does the cushioning. It decides how soft and springy the shoe feels."}
  outsole: {names: [outer sole], explanation: "The outsole is the rubber on the bottom of the shoe. It provides the grip and takes the wear."}
  insole: {names: [sockliner, footbed], explanation: "The insole is the thin pad inside the shoe that your foot rests on. If it comes out, you can fit your own."}
  toe box: {names: [toebox], explanation: "The toe box is the front of the shoe, where your toes sit. A wide one lets them spread without rubbing."}
  heel counter: {names: [heel cup], explanation: "A heel counter is a stiff cup in the back of the shoe that holds your heel in place."}
  midfoot: {names: [mid foot], explanation: "The midfoot is the middle of your foot, around the arch. A snug fit there stops you sliding about in the shoe."}
  forefoot: {names: [fore foot], explanation: "The forefoot is the ball of your foot and your toes, the part that you push off from."}
  lockdown: {names: [lock down], explanation: "Lockdown is how well the shoe stops your foot from moving inside it. It matters most on slopes and fast turns."}
  lugs: {names: [lug], explanation: "Lugs are the rubber studs on the sole that dig into soft ground. Deep ones suit mud, and shallow ones suit firm paths."}
  rock plate: {names: [rock guard], explanation: "A rock plate is a tough layer in the sole that spreads the jab of a sharp stone, so it doesn't bruise your foot."}
  carbon plate: {names: [carbon fibre plate, carbon fiber plate], explanation: "A carbon plate is a stiff sheet set in springy foam. It makes fast running more efficient, but can feel awkward at a jog."}
  rocker: {names: [rocker sole, meta-rocker], explanation: "A rocker is a sole curved like the foot of a rocking chair, which rolls you into the next step."}
  energy return: {names: [responsiveness], explanation: "Energy return is how much of each landing the foam gives back as spring. More of it makes a shoe feel livelier."}
  EVA: {names: [ethylene-vinyl acetate], explanation: "EVA is the most common midsole foam. It is light and cheap, with a mild bounce that suits everyday running."}
  TPU: {names: [thermoplastic polyurethane], explanation: "TPU is a tough plastic, used as a long-lasting springy foam or as protective trim. It weighs a little more than other foams."}
  PEBA: {names: [pebax, polyether block amide], explanation: "PEBA is a very light, very springy foam used in most top racing shoes. It feels fast, but costs more than ordinary foam."}
  engineered mesh: {names: [jacquard mesh], explanation: "Engineered mesh is fabric woven open where your foot needs air and tight where it needs holding."}
  membrane: {names: [gore-tex, gtx], explanation: "A membrane is a thin lining that blocks water from outside while letting some sweat escape. It keeps feet dry, but warmer."}
  gusseted tongue: {names: [gusset], explanation: "A gusseted tongue is sewn to the sides of the shoe, so it stays put and keeps grit out."}
  toe bumper: {names: [toe cap], explanation: "A toe bumper is a tough strip around the front of the shoe that guards against knocks and scuffs."}
  gaiter: {names: [gaiters], explanation: "A gaiter is a fabric cuff that covers the opening of the shoe to keep out stones and snow. Some shoes have attachments for one."}
  daily trainer: {names: [everyday trainer], explanation: "A daily trainer is a comfortable, hard-wearing shoe for most of a week's running. It is the one to get if you own just one pair."}
  tempo shoe: {names: [tempo trainer], explanation: "A tempo shoe is a light, lively shoe for faster training runs, halfway between a daily trainer and a racer."}
  super shoe: {names: [supershoe], explanation: "A super shoe is a racing shoe that pairs thick, springy foam with a stiff plate. It is fast, but dear and quick to wear out."}
  minimalist shoe: {names: [barefoot shoe], explanation: "A minimalist shoe is thin and bendy, leaving most of the work to your feet. Build up the distance slowly if you are new to one."}
  track spikes: {names: [spikes], explanation: "Track spikes are very light shoes with metal pins under the forefoot. They grip a running track, but can't be used on roads."}
  orthotics: {names: [orthotic, orthoses], explanation: "Orthotics are shaped inserts, often prescribed, that take the place of a shoe's own insole. They fit best when that insole comes out."}
  heel strike: {names: [heel striker], explanation: "Heel strike means touching down heel first, as most distance runners do. A cushioned, raised heel suits it."}
  singletrack: {names: [single track], explanation: "Singletrack is a dirt path wide enough for only one person. It is often twisty and uneven, so trail shoes help."}
  racing shoe: {names: [racer, racing flats], explanation: "A racing shoe is built to be as light and fast as possible. It gives up some comfort and lifespan, so most runners save it for races."}
  rugged trainer: {names: [fell shoe], explanation: "A rugged trainer is an everyday shoe for trails, with a deeper tread and tougher fabric than a road shoe."}
  trail shoe: {names: [trail shoes], explanation: "A trail shoe has a studded sole and a tougher build for dirt, mud and rocks. It feels clumsier on long stretches of road."}
  road shoe: {names: [road shoes], explanation: "A road shoe has a fairly smooth sole and foam tuned for hard ground. It also suits treadmills and firm park paths."}
  maximalist: {names: [max cushion], explanation: "Maximalist shoes have the thickest, softest foam. They are gentle on tired legs, but give you little feel for the ground."}
  unisex: {explanation: "Unisex shoes are made in one range of sizes for both men and women."}
  gait: {names: [gait analysis], explanation: "Gait is the way that you run, including how your feet land and roll. It helps to decide whether you need a supportive shoe."}
  arch support: {explanation: "Arch support is shaping or firmer foam under the inner side of your foot, which helps to stop it rolling inward."}
  ride: {explanation: "The ride is how a shoe feels as you run in it, such as soft, firm, smooth or springy."}
  ground feel: {explanation: "Ground feel is how much of the surface you can sense through the sole. Thin, bendy shoes give the most."}
  knit: {names: [knitted upper], explanation: "Knit is a soft, stretchy fabric that hugs your foot like a sock. A dense one can be warmer than open mesh."}
  mesh: {explanation: "Mesh is light fabric full of tiny holes. It lets heat and sweat out, but also lets rain in."}
  collar: {names: [heel collar], explanation: "The collar is the padded rim around the shoe's opening. A close one helps to stop your heel slipping."}
  flared sole: {explanation: "A flared sole spreads out wider than your foot towards the ground, which makes landings steadier."}
  foot-shaped: {explanation: "Foot-shaped shoes are widest at the toes instead of tapering to a point, so your toes can spread naturally."}
  drainage ports: {names: [drain holes], explanation: "Drainage ports are small holes that let water run out of the shoe, so it doesn't stay heavy after a soaking."}
  pull-tight laces: {names: [quick laces, speed laces], explanation: "Pull-tight laces fasten with a sliding toggle instead of a knot. They are quick to do up and don't come undone."}
  reflective trim: {explanation: "Reflective trim is made of strips that shine in headlights, helping drivers to see you after dark."}
  vegan materials: {explanation: "Vegan materials contain nothing from animals, so the shoe has no leather, suede, wool or animal-based glue."}
  spike pins: {names: [replaceable pins], explanation: "Spike pins are the small metal points that screw into a track shoe. You can swap them when they go blunt."}
  2E: {names: [4E], explanation: "2E is a width code for shoes that are wider than standard, and 4E is wider still."}
  Achilles tendon: {names: [achilles], explanation: "The Achilles tendon joins your calf to your heel. If it gets sore, a shoe with a higher heel drop eases the pull on it."}
  plantar fasciitis: {explanation: "Plantar fasciitis is pain under the heel or arch, often worst in the morning. Cushioned shoes may ease it, but have it checked if it lasts."}
  shin splints: {explanation: "Shin splints are aches along the shin, often from building up too quickly. Rest matters most, though cushioned shoes may feel kinder."}
  tempo runs: {explanation: "Tempo runs are sustained spells at a comfortably hard pace. Light, springy shoes suit them."}
  intervals: {explanation: "Intervals are short, fast efforts with easy jogging or rest in between. Many runners do them in a lighter shoe."}
  recovery run: {explanation: "A recovery run is a short, very easy jog after a hard day, when soft shoes are most welcome."}
  ultramarathon: {names: [ultra], explanation: "An ultramarathon is any race longer than a marathon's 42.2 km, often on trails. It calls for well-cushioned shoes that stay comfortable for hours."}

unlisted:
  the warranty:
    phrases: [warranty, guarantee, guaranteed, manufacturing faults, covered for defects, if the sole comes away]
    tip: Shoe warranties usually cover manufacturing faults rather than ordinary wear, so keep your receipt.
  the returns policy:
    phrases: [returns, return policy, send them back, refund, exchange, money back, return window]
    tip: Try new shoes indoors first, as many sellers won't take back a pair that has been worn outside.
  the delivery details:
    phrases: [delivery, shipping, postage, get here by, deliver to, click and collect, arrive by]
    tip: If they are for a race, leave time for a few runs in them beforehand.
  any discounts or payment plans:
    phrases: [discount, voucher code, promo code, in the sale, instalments, finance, deal on two pairs, special offer]
    tip: Running shoes are often reduced when the next version arrives, or in less popular colours.
    nearest: price
  the stock level:
    phrases: [in stock, sold out, restocked, availability, available right now, any left, back order]
  any way to try them on:
    phrases: [try them on, try a pair, gait analysis, fitting service, test run, in store, get fitted]
    tip: Try shoes late in the day, when feet are largest, and wear your usual running socks.
  the country of manufacture:
    phrases: [made in, where are they made, country of manufacture, country of origin, which country, where is the factory]
    tip: Most running shoes are made in Vietnam, China or Indonesia; the tongue label usually says which.
  the release date:
    phrases: [release date, released, last year's model, new version, when did they come out, this season's, discontinued]
    tip: Many running shoes are updated yearly, and the newer version doesn't always fit like the old one.
  any resale or take-back details:
    phrases: [resale value, trade in, take-back scheme, dispose of them, sell on, second hand, recycle my old pair]
    tip: Used running shoes seldom fetch much, but many charities and recycling banks accept them.
  the maker's ethical record:
    phrases: [ethically made, carbon footprint, fair wage, fair-trade, sweatshop, working conditions, labour standards]
    tip: Independent audits and published factory lists tell you more than a maker's own slogans.
  any guidance on whether sizes run true:
    phrases: [true to size, size up, size down, come up small, run small, run large, run long or short, usual size]
    tip: Leave a thumb's width beyond your longest toe, which often means half a size up on everyday shoes.
    nearest: width
  the range of sizes:
    phrases: [what sizes, size range, half sizes, smallest size, largest size, in my size, in a size, big sizes]
    tip: Measure both feet while standing, and choose the size that fits the larger one.
  a size chart:
    phrases: [size chart, size guide, size conversion, uk or us sizes, European size, inside length, length in centimetres]
    tip: Conversions vary between makers, so your foot length in centimetres is the safest guide.
  any children's version:
    phrases: [children's version, kids' sizes, junior sizes, youth model, for a child, for kids]
    tip: Children's feet grow quickly, so check the fit every few months rather than buying far too big.
  the break-in time:
    phrases: [break-in, breaking in, break them in, wear them in, straight out of the box, bed in]
    tip: Running shoes should feel comfortable at once, but try a few short runs before a long one.
  the type of midsole foam:
    phrases: [what foam, type of foam, midsole material, midsole made of, eva, peba, TPU, supercritical]
    tip: EVA is the usual midsole foam, while PEBA tends to be lighter, bouncier and dearer.
    nearest: responsiveness
  the upper material:
    phrases: [upper material, upper made of, knit or mesh, knitted upper, engineered mesh, what fabric, woven upper]
    tip: Most uppers are synthetic mesh; knitted ones tend to stretch more and feel warmer.
    nearest: breathability
  the outsole rubber:
    phrases: [rubber compound, outsole material, what rubber, vibram, blown rubber, carbon rubber, non-marking]
    tip: Softer rubber generally grips better, while harder rubber lasts longer.
    nearest: wet_grip
  the insole's material or thickness:
    phrases: [insole thickness, how thick is the insole, insole material, sockliner made of, memory foam, gel insole, cork footbed]
    tip: Standard insoles are usually just a few millimetres of foam; the midsole does most of the cushioning.
    nearest: cushioning
  the heel counter or collar details:
    phrases: [heel counter, heel cup, heel collar, collar padded, ankle collar, pull tab, heel tab]
    tip: The back of a shoe should hold your heel without pressing on the tendon or ankle bones.
    nearest: lockdown
  the tongue's padding or length:
    phrases: [tongue padded, padded tongue, plush tongue, tongue slide, tongue length, how thick is the tongue, thin tongue]
    tip: A padded tongue spreads lace pressure, and threading the laces through its loop, if it has one, reduces sliding.
  the lace length or eyelets:
    phrases: [lace length, how long are the laces, longer laces, flat or round laces, extra eyelet, runner's knot, lace holes]
    tip: Ordinary laces are cheap to replace, and a spare top eyelet lets you tie a firmer heel lock.
  the depth over the foot:
    phrases: [high instep, instep, toe box height, low-volume, high-volume, depth over the top, shallow fit]
    tip: Skipping a pair of eyelets over the highest part of your foot can ease pressure there.
    nearest: width
  the washing instructions:
    phrases: [machine washable, washing machine, clean them, wash them, easy to clean, stain easily, wash with soap]
    tip: Wash them by hand with cool water and mild soap, as machine washing can weaken the glue.
  the drying time:
    phrases: [drying time, take to dry, quick-drying, dry overnight, tumble dryer, dry them, on the radiator]
    tip: Stuff wet shoes with newspaper and dry them away from direct heat, which can damage glue and foam.
    nearest: breathability
  any details on odour control:
    phrases: [smelly, smell, stink, odour, anti-odour, antibacterial, antimicrobial]
    tip: Airing shoes fully between runs and wearing fresh socks does most to prevent smells.
    nearest: breathability
  any details on noise:
    phrases: [squeak, squeaky, noisy, loud, quiet soles, make noise, slapping sound]
    tip: Squeaks often come from a damp or shifting insole, and drying the shoes thoroughly can cure them.
  any details on seams or rubbing:
    phrases: [blisters, seams, seamless, chafe, hot spots, rubbing, do they rub]
    tip: Blisters mostly come from friction and damp, so a secure fit and wicking socks help.
    nearest: lockdown
  any advice on socks:
    phrases: [without socks, sockless, no socks, what socks, thick or thin socks, which socks to wear]
    tip: Synthetic or merino socks handle sweat better than cotton; test going sockless on a short run first.
  any details on insulation:
    phrases: [insulated, insulation, fleece lined, thermal lining, warm lining, keep feet warm, cold toes]
    tip: Few running shoes are insulated, so wool socks and room to wiggle your toes matter most.
    nearest: breathability
  any details on ice grips:
    phrases: [ice cleats, microspikes, crampons, studded, carbide studs, ice grips, sheet ice]
    tip: Ordinary rubber grips poorly on ice, but strap-on grips made for runners fit most shoes.
  any membrane or coating details:
    phrases: [which membrane, membrane brand, hydrostatic head, reproofing, PFAS, waterproofing spray, type of coating]
    tip: Waterproof membranes keep out splashes, but they run warmer and trap water that gets in at the ankle.
    nearest: waterproof
  any approval for competition:
    phrases: [race legal, world athletics, approved list, allowed in competition, legal for championships, banned, competition rules]
    tip: Elite road rules limit soles to 40 mm and track limits are lower, so check your event's rules.
    nearest: stack_mm
  the length or type of spike pins:
    phrases: [pin length, how long are the pins, spike length, pyramid pins, needle pins, how many pins, 6 mm pins, 9mm pins]
    tip: Many tracks limit pins to about 6 mm, while cross-country runners use longer ones for mud.
  a verdict on gym training:
    phrases: [weightlifting, lifting weights, crossfit, squats, aerobics, circuit training, gym classes, deadlifts]
    tip: Running shoes cope with light gym work, but heavy lifting is steadier in a flat, firm sole.
    nearest: steadiness
  a verdict on other sports:
    phrases: [tennis, five a side, football, basketball, padel, badminton, squash, other sports]
    tip: Running shoes are built for moving forwards, so sports with sharp sideways turns are safer in their own footwear.
  any details on styling:
    phrases: [with jeans, in fashion, stylish, smart enough, logo, casual wear, trendy]
    tip: Plain, dark colours go with most clothes, though everyday wear uses up some of a shoe's running life.
  the intended foot strike:
    phrases: [foot strike, forefoot striker, forefoot striking, midfoot striker, midfoot landing, heel striker, land on my toes]
    tip: Forefoot and midfoot runners often like a lower drop, while heel strikers often prefer a higher one.
    nearest: drop_mm
  any medical endorsement:
    phrases: [podiatrist approved, medically certified, clinical evidence, endorsed by physios, diabetics, doctor recommended, orthopaedic certification]
    tip: No shoe is guaranteed to prevent injury; ask a podiatrist or physiotherapist about lasting pain or a medical condition.
  any allergy information:
    phrases: [latex, latex-free, nickel, hypoallergenic, allergy, allergic, which glue]
    tip: Rubber additives, glues and dyes can all cause reactions, so ask the maker about your particular allergy.
  any repair options:
    phrases: [resole, resoled, cobbler, repair service, repairable, tread be replaced, patch the mesh]
    tip: Running shoes are rarely worth resoling, as the foam usually tires along with the tread.
    nearest: lifespan_miles
  the shelf life:
    phrases: [shelf life, age in storage, store them, in the cupboard, years unworn, expiry date]
    tip: Foam and glue age slowly even when unworn, so keep spare pairs somewhere cool, dry and dark.
  any tracking features:
    phrases: [tracking chip, strava, count my steps, foot pod, cadence sensor, smart shoes, bluetooth]
    tip: Very few shoes contain sensors; a watch, phone or clip-on pod can track runs in any pair.
  any personalisation options:
    phrases: [personalised, custom design, design my own, my name on them, initials, embroidered, customise]
    tip: Coloured laces or a lace tag are cheap ways to make a pair your own.
  the names of athletes who wear them:
    phrases: [which athletes, professionals wear, elite runners, Olympic champion, won a major, sponsored runners, famous runners]
    tip: Professionals usually wear their sponsor's shoes, so your own comfort is a better guide.
