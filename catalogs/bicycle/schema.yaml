label: Bicycles
noun: bike
plural: bikes
names: [bike, bikes, bicycle, bicycles, cycle]
currency: USD
outside: [Trek, Specialized, Giant, Cannondale, Bianchi, Pinarello, Colnago, Cervelo, Santa Cruz, Orbea, Merida, Schwinn,
  Raleigh, Huffy, Mongoose, Boardman, Carrera, Ribble, Btwin, Decathlon, Brompton, Dahon, Tern, ZiZZO, Rad Power, Aventon,
  Lectric, Himiway, HOVSCO, Velotric, VanMoof, Gazelle, SAVADECK, Hiland, Domane, Madone, Stumpjumper, Rockhopper,
  S-Works, RadRunner, Bike Friday, Gocycle, Brompton Electric, Fiido, Engwe, Montague, Emonda, Dogma, Aeroad, SuperSix,
  Roubaix, Giant Defy, Synapse, Endurace, Topstone, Specialized Diverge, Trek Checkpoint, Grizl, Giant Revolt,
  Long Haul Trucker, Disc Trucker, Dawes Galaxy, Trek 520, Fuel EX, Giant Trance, Marlin, Giant Talon, Rockrider,
  Turbo Levo, Trek Rail, Haibike, Trek FX, Sirrus, Giant Escape, Cannondale Quick, Pashley, Batavus, Omafiets, Cowboy,
  Tenways, Turbo Vado, RadRover, Aventure, Super73, RadWagon, Tern GSD, Urban Arrow, Yuba, Babboe, Electra Townie,
  Electra Cruiser, Schwinn Cruiser, Sixthreezero, Haro, WeThePeople, Woom, Islabikes, Frog Bikes]
lookalikes:
  a compact folding bike:
    names: [Brompton, Dahon, Tern, ZiZZO, Bike Friday]
    wants: [folding == true, kind == compact]
  a folding electric bike:
    names: [Lectric, Gocycle, Brompton Electric, Fiido, Engwe]
    wants: [folding == true, electric == true]
  a folding bike with full-size wheels:
    names: [Montague]
    wants: [folding == true, wheel_in >= 26]
  a carbon road racing bike:
    names: [Madone, Emonda, S-Works, Pinarello, Colnago, Cervelo, Dogma, Aeroad, SuperSix, SAVADECK]
    wants: [kind == road, frame == carbon, position == race]
  a road bike for long days:
    names: [Domane, Roubaix, Giant Defy, Synapse, Endurace]
    wants: [kind == road, position == sporty]
  a gravel bike:
    names: [Topstone, Specialized Diverge, Trek Checkpoint, Grizl, Giant Revolt]
    wants: [kind == gravel]
  a touring bike:
    names: [Long Haul Trucker, Disc Trucker, Dawes Galaxy, Trek 520]
    wants: [kind == touring]
  a full-suspension mountain bike:
    names: [Stumpjumper, Santa Cruz, Fuel EX, Giant Trance]
    wants: [kind == mountain, suspension == full]
  a hardtail mountain bike:
    names: [Rockhopper, Marlin, Giant Talon, Rockrider]
    wants: [kind == mountain, suspension == front]
  an electric mountain bike:
    names: [Turbo Levo, Trek Rail, Haibike]
    wants: [kind == mountain, electric == true]
  a hybrid bike without a motor:
    names: [Trek FX, Sirrus, Giant Escape, Cannondale Quick]
    wants: [kind == hybrid, electric == false]
  an upright town bike:
    names: [Gazelle, Pashley, Batavus, Omafiets]
    wants: [kind == city, position == upright]
  an electric bike for town:
    names: [VanMoof, Cowboy, Tenways, Turbo Vado, Velotric]
    wants: [electric == true, "kind in city, hybrid"]
  a fat-tyre electric bike:
    names: [Himiway, RadRover, Aventure, Super73, HOVSCO]
    wants: [electric == true, kind == fat]
  an electric cargo bike:
    names: [RadWagon, RadRunner, Tern GSD, Urban Arrow, Yuba, Babboe]
    wants: [kind == cargo, electric == true]
  a beach cruiser:
    names: [Electra Townie, Electra Cruiser, Schwinn Cruiser, Sixthreezero]
    wants: [kind == cruiser]
  a BMX bike:
    names: [Mongoose, Haro, WeThePeople]
    wants: [kind == bmx]
  a children's bike:
    names: [Woom, Islabikes, Frog Bikes]
    wants: [kind == kids]

attributes:
  price:
    type: number
    label: Price
    unit: USD
    better: lower
    more: [dear, spendy, overpriced,
      expensive, more expensive, most expensive, pricey, pricier, priciest, dearer, costly, premium, high-end, top of the range]
    less: [cheap, cheaper, cheapest, budget, affordable, more affordable, inexpensive, low cost, bargain, economical]
    low: 700
    high: 2300
    names: [price, prices, priced, cost, costs, budget, spend, price range, price tag]
    phrase: costs {}
    wanted: a price of {}
    wanted_high: something high-end
    wanted_low: a low price
    higher: costs more
    lower: is cheaper
    explanation: The price is what the complete bike costs, in US dollars.
    advice: A simple bike for short trips costs $300 to $800. Allow about $1,100 or more for a full-size electric bike, and upwards of $1,700 for carbon fibre.
    ask_technical: What is the most that you want to spend?
    ask_use: How much were you hoping to pay?
    importance: 3
  brand:
    type: choice
    label: Brand
    names: [brand, brands, manufacturer, maker]
    phrase: is made by {}
    wanted: a bike made by {}
    explanation: The brand is the company that makes the bike.
    advice: The brand matters less than the type and the parts. Choose the bike that suits your riding, whoever makes it.
    ask_technical: Is there a brand that you want, or one to avoid?
    ask_use: How do you feel about who makes it?
    importance: 1
  kind:
    type: choice
    label: Type
    defining: true
    names: [type of bike, kind of bike, style of bike, sort of bike, bike type, category]
    phrase: is a {}
    wanted: a {}
    explanation: The type is the sort of riding that a bike is designed for, such as fast roads, rough trails or trips around town.
    advice: "Go by where you ride most: a road bike for speed on tarmac, a mountain bike for trails, and a hybrid or city bike for everyday trips."
    means:
      road: "which is built for speed on tarmac and dislikes rough ground"
      gravel: "so it's made for mixing tarmac with unpaved tracks, though not rocky trails"
      touring: "which is built for long days with luggage rather than for speed"
      mountain: "which is at home on trails but slower going on tarmac"
      fat: "which copes with sand and snow but drags on ordinary roads"
      hybrid: "which is an all-rounder for roads and easy paths, though not rough trails"
      city: "which is meant for everyday trips around town rather than sport"
      cruiser: "which suits slow, easy rides on the flat rather than hills or distance"
      compact: "which is nimble in town and easy to store, but less steady at speed"
      cargo: "which is made for hauling children or shopping, but takes up a lot of room"
      bmx: "which is made for tricks and skate parks rather than getting anywhere far"
      kids: "so it's sized for a young rider and won't fit an adult"
    ask_technical: Which type are you after, such as road, mountain, hybrid or city?
    ask_use: Where will you ride, and what will a typical trip look like?
    importance: 3
    values:
      road:
        label: road bike
        names: [road bike, road bikes, roadbike, road bicycle, racing bike, race bike, racer, road racer, racing bicycle, endurance bike]
      gravel:
        label: gravel bike
        names: [gravel bike, gravel bikes, gravel bicycle, cyclocross, cx bike, adventure bike, all-road bike]
      touring:
        label: touring bike
        names: [touring bike, touring bicycle, tourer, expedition bike]
      mountain:
        label: mountain bike
        names: [mountain bike, mountain bikes, mountainbike, mountain bicycle, mtb, trail bike, enduro bike, xc bike]
        accepts: [fat]
      fat:
        label: fat-tyre bike
        names: [fat bike, fatbike, fat tyre bike, fat tire bike, snow bike, sand bike]
      hybrid:
        label: hybrid bike
        names: [hybrid, hybrids, hybrid bike, fitness bike, trekking bike]
      city:
        label: city bike
        names: [city bike, city bikes, town bike, urban bike, dutch bike, roadster]
        accepts: [hybrid, compact]
      cruiser:
        label: cruiser
        names: [cruiser, cruisers, beach cruiser, cruiser bike]
      compact:
        label: small-wheeled bike
        names: [small-wheeled bike, small wheel bike, mini velo, minivelo]
      cargo:
        label: cargo bike
        names: [cargo bike, cargo bikes, longtail, utility bike, family bike]
      bmx:
        label: BMX bike
        names: [bmx, bmx bike, stunt bike, freestyle bike]
      kids:
        label: children's bike
        names: [kids bike, kid's bike, children's bike, child's bike, junior bike, youth bike]
  electric:
    type: flag
    label: Electric
    defining: true
    names: [electric, e-bike, e-bikes, ebike, ebikes, e bike, electric bike, motor, motorised, motorized, pedal assist,
      electric assist, power assisted, battery powered, pedelec, e-mtb, emtb]
    opposites: [pedal only, non-electric, non electric, unassisted, unpowered, acoustic bike, analogue bike, analog bike,
      manual bike, human powered, leg power]
    phrase: has an electric motor
    phrase_no: has no motor
    wanted: an electric motor
    explanation: An electric bike has a motor that adds power as you pedal, at the cost of extra weight and a battery to charge.
    advice: A motor is worth having for long commutes, big hills or heavy loads. Go without if you often carry the bike or want the full workout.
    means:
      "yes": "so hills and headwinds take less effort, but there's a battery to charge"
      "no": "so there's no charging it between rides, but your legs do all the work"
    ask_technical: Do you want an electric bike or one without a motor?
    ask_use: Would you like some help with the pedalling?
    yes_means: electric == true
    importance: 3
  folding:
    type: flag
    label: Folding
    defining: true
    names: [folding, foldable, fold, folds, folder, fold up, fold-up, fold down, foldaway, collapsible, foldability, folding bike]
    opposites: [non-folding, non folding, one-piece frame]
    phrase: folds
    phrase_no: doesn't fold
    wanted: a folding frame
    explanation: A folding bike has a hinged frame, so it packs down for a car, a train or a cupboard.
    advice: Choose a folding bike if it must go in a car boot, on a train or in a small flat. Otherwise a one-piece frame usually rides better.
    means:
      "yes": "so it takes up less room at home or when you travel"
      "no": "so you'll need room to store it and carry it at full size"
    ask_technical: Does it need to fold?
    ask_use: Will it have to squeeze into a small space when you store it or travel with it?
    yes_means: folding == true
    importance: 2
  weight_g:
    type: number
    label: Weight
    unit: g
    show_in: [kg, lb]
    better: lower
    more: [heavy, heavier, heaviest, weighty, hefty]
    less: [light, lighter, lightest, lightweight, light weight, light-weight, ultralight, featherweight, lightness]
    low: 12500
    high: 20000
    names: [weight, weigh, weighs]
    phrase: weighs {}
    wanted: a weight of {}
    wanted_high: something heavy
    wanted_low: something light
    higher: is heavier
    lower: is lighter
    explanation: Weight is how heavy the whole bike is, which you notice when lifting it and on climbs.
    advice: Stay at or under 12.5 kg if you carry it often, and 9 kg for racing. Most electric bikes weigh over 20 kg.
    means:
      "0": "which is very light for a bike, so it's easy to lift and lively uphill"
      "9001": "which is light enough for most people to carry up a flight of stairs"
      "12501": "which is manageable for the odd lift but tiring to carry every day"
      "20001": "which is fine to wheel about but hard work to lift on your own"
      "30000": "which is very heavy, so you'll want to keep it at ground level"
    ask_technical: Is there a weight that you want to stay under?
    ask_use: Will you have to lift or carry it often?
    yes_means: weight_g <= 12500
    importance: 3
  frame:
    type: choice
    label: Frame material
    names: [frame material, material, made of, made from]
    phrase: has a {} frame
    wanted: a {} frame
    explanation: "The frame material sets weight and feel: steel is tough, aluminium is light for the money, titanium never rusts, and carbon is light and stiff."
    advice: Aluminium suits most riders. Pay for carbon fibre if you want speed and stiffness, or choose steel if toughness matters more than weight.
    means:
      steel: "which is tough and long-lasting, but heavier than other materials and can rust"
      aluminium: "which is light for the money and won't rust, though it can feel firm"
      titanium: "which never rusts and should last for decades, but is costly to repair"
      carbon: "which is light and stiff when you push hard, but dislikes sharp knocks"
    ask_technical: Which frame material would you prefer?
    ask_use: How should the bike feel under you when you pedal hard?
    importance: 2
    values:
      steel: {label: steel, names: [steel, steel frame, chromoly, cromoly, cro-mo, carbon steel, hi-ten]}
      aluminium: {label: aluminium, names: [aluminium, aluminum, alloy frame, aluminium frame, aluminum frame, alu frame]}
      titanium: {label: titanium, names: [titanium, titanium frame, ti frame]}
      carbon: {label: carbon fibre, names: [carbon, carbon fibre, carbon fiber, carbon frame, full carbon, composite frame]}
  gears:
    type: number
    label: Gears
    unit_names: [gears, gear, speed, speeds, spd]
    better: higher
    low: 3
    high: 16
    names: [gears, gearing, number of gears, gear range, gear count]
    phrase: has {}-speed gearing
    wanted: "{} gears"
    wanted_high: plenty of gears
    wanted_low: just a few gears
    higher: has more gears
    lower: has fewer gears
    explanation: Gears let you pedal comfortably on different slopes, and having more gives smaller steps and usually an easier one for climbing.
    advice: Three gears are enough on the flat, and seven for rolling hills. Look for eight or more if your climbs are steep.
    means:
      "0": "which keeps things simple on the flat but makes hills hard work"
      "3": "which is enough for flat rides and gentle slopes, but not for real hills"
      "7": "which is enough for rolling hills, though steep ones will be an effort"
      "8": "which is enough for most riding, including steep hills"
      "16": "which gives you plenty of choice for both steep climbs and fast stretches"
    ask_technical: How many gears do you want, at the least?
    ask_use: How flat or hilly is it where you ride?
    importance: 2
  shifting:
    type: choice
    label: Shifting
    ordered: true
    better: higher
    names: [shifting, shifts, shift, shifters, groupset, group set, drivetrain, gear change, gear changes, gear system]
    high: performance
    phrase: has {}
    wanted: "{}"
    wanted_high: quick, precise gear changes
    wanted_low: simple gearing
    higher: has higher-grade gears
    lower: has more basic gears
    explanation: Shifting is how well the bike changes gear; higher grades of parts change faster and more precisely under load.
    advice: Entry-level shifting is fine for errands and commuting. Go for performance grade or better if you race or often change gear while pushing hard.
    means:
      single: "so there's little to adjust, but nothing easier to change into on a hill"
      entry: "which is fine for errands and commuting, but can hesitate when you push hard"
      mid: "which is smooth and dependable for regular riding, if not as quick as racing parts"
      performance: "which changes gear quickly and cleanly, even when you're pedalling hard"
      race: "which is as quick and precise as it gets, though replacement parts are dear"
    ask_technical: What level of groupset are you looking for?
    ask_use: What do you expect from the bike when you change gear?
    importance: 2
    values:
      single: {label: a single gear, names: [single speed, single-speed, singlespeed, fixie, fixed gear, one gear]}
      entry: {label: entry-level shifting, names: [entry-level groupset, basic groupset, tourney, altus, acera, claris]}
      mid: {label: mid-range shifting, names: [mid-range groupset, tiagra, sora, deore, alivio]}
      performance:
        label: performance-grade shifting
        names: [performance groupset, shimano 105, 105 groupset, grx, slx, sram rival]
        accepts: [race]
      race:
        label: race-grade shifting
        names: [race groupset, high-end groupset, ultegra, dura-ace, dura ace, xtr, sram force, sram red]
  brakes:
    type: choice
    label: Brakes
    ordered: true
    better: higher
    names: [brakes, brake, breaks, braking, brake type, braking system, stopping power]
    low: rim
    phrase: has {}
    wanted: "{}"
    wanted_high: strong brakes
    wanted_low: simple brakes
    higher: has stronger brakes
    lower: has more basic brakes
    explanation: "Brakes differ in power: rim brakes are light and simple, discs cope better with rain, and hydraulic discs stop hardest for the least effort."
    advice: Rim brakes are enough for gentle, dry rides. Choose discs for fast descents, and hydraulic discs for rain or if your hands tire easily.
    means:
      coaster: "so you pedal backwards to stop, which only suits slow, flat rides"
      rim: "which are simple to look after and fine in the dry, but weaker in rain"
      mechanical_disc: "which stop well from speed, but need a firmer squeeze than hydraulic ones"
      hydraulic_disc: "which stop strongly with a light squeeze, even in rain, but are harder to service"
    ask_technical: Do you want rim, mechanical disc or hydraulic disc brakes?
    ask_use: In what conditions will you need to stop quickly?
    importance: 3
    values:
      coaster: {label: a coaster brake, names: [coaster brake, back-pedal brake, backpedal brake, foot brake]}
      rim: {label: rim brakes, names: [rim brakes, rim brake, v-brakes, v brakes, caliper brakes, calliper brakes, linear pull]}
      mechanical_disc:
        label: mechanical disc brakes
        names: [mechanical disc, mechanical discs, mechanical disc brakes, cable disc, cable discs, disc brakes, disk brakes, discs, disks]
      hydraulic_disc:
        label: hydraulic disc brakes
        names: [hydraulic, hydraulics, hydraulic brakes, hydraulic disc, hydraulic discs, hydraulic disc brakes,
          hydraulic disk brakes, hydro brakes, disc brakes, disk brakes, discs, disks]
  suspension:
    type: choice
    label: Suspension
    ordered: true
    names: [suspension, shocks, shock absorbers, shock absorption]
    phrase: has {}
    wanted: "{}"
    wanted_high: plenty of suspension
    wanted_low: little or no suspension
    higher: has more suspension
    lower: has less suspension
    explanation: Suspension is springing at the front wheel, or at both, which soaks up bumps but adds weight and upkeep.
    advice: You don't need suspension on smooth roads. Front suspension handles potholes and most trails, while full suspension is for jumps and rocky descents.
    means:
      rigid: "which is efficient on smooth roads, but you'll feel more of the bumps"
      front: "which takes the sting out of potholes and roots, though not big drops"
      full: "which soaks up bumps at both wheels, but needs more upkeep"
    ask_technical: Do you want front suspension, full suspension or none?
    ask_use: How smooth or bumpy is the ground that you ride on?
    importance: 2
    values:
      rigid: {label: no suspension, names: [rigid fork, fully rigid, rigid bike]}
      front:
        label: front suspension
        names: [front suspension, suspension fork, suspension forks, hardtail, hard tail, front shock, front shocks]
      full:
        label: full suspension
        names: [full suspension, full sus, dual suspension, rear suspension, back suspension, rear shock, dual shock]
  wheel_in:
    type: number
    label: Wheel size
    unit: inch
    low: 20
    high: 27.5
    names: [wheel size, wheels, wheel, wheel diameter]
    phrase: has a wheel size of {}
    wanted: a wheel size of {}
    wanted_high: big wheels
    wanted_low: small wheels
    higher: has bigger wheels
    lower: has smaller wheels
    explanation: "Wheel size is the wheel's diameter: large ones roll over bumps more easily, and small ones pack away. Here, 700c is listed as 28 inches."
    advice: Choose 26 inches or more for longer rides, and 16 or 20 inches if the bike has to pack down small.
    means:
      "0": "which is small and easy to stow, but you'll notice potholes more"
      "20": "which is nimble and saves space, but less smooth over bumps than full size"
      "26": "which is full size, so it rolls along well on longer rides"
      "29": "which rolls easily over roots and holes, but can feel big for shorter riders"
    ask_technical: Which wheel size do you want?
    ask_use: How do you weigh a bike that stows easily against one that rolls smoothly?
    importance: 1
  tyre_mm:
    type: number
    label: Tyre width
    unit: mm
    show_in: [mm]
    more: [fat tyres, fat tires, fat tyre, fat tire, balloon tyres, balloon tires, chunky tyres, chunky tires, fat wheels, wide wheels, wider wheels]
    less: [skinny tyres, skinny tires, slicks, narrow wheels, narrower wheels, thin wheels, skinny wheels]
    low: 30
    high: 60
    names: [tyres, tires, tyre, tire, tyre width, tire width, tyre size, tire size]
    phrase: has tyres {} wide
    wanted: a tyre width of {}
    wanted_high: wide tyres
    wanted_low: narrow tyres
    higher: has wider tyres
    lower: has narrower tyres
    explanation: "Tyre width sets where a bike is happiest: narrow tyres are quick on tarmac, while wide ones grip loose or soft ground."
    advice: Up to 32 mm suits fast road riding. Look for at least 35 mm on firm paths, 45 mm on mixed ground and 75 mm on sand or snow.
    means:
      "0": "which is quick on smooth tarmac but too narrow for loose ground"
      "35": "which suits roads and firm paths, but not loose or muddy ground"
      "45": "which is enough to grip on gravel and dirt, though not sand or snow"
      "75": "which is enough for sand, snow and slush, but slow on tarmac"
    ask_technical: How wide do you want the tyres?
    ask_use: What surfaces will you be riding on through the year?
    importance: 2
  rims:
    type: choice
    label: Rims
    ordered: true
    better: higher
    names: [rims, wheelset, wheel set, rim material, wheel quality]
    low: single_wall
    phrase: has {}
    wanted: "{}"
    wanted_high: high-quality wheels
    wanted_low: basic wheels
    higher: has better rims
    lower: has more basic rims
    explanation: Rims are the wheels' outer hoops; double-wall ones take knocks better than single-wall ones, and carbon ones get up to speed faster.
    advice: Double-wall rims suit most riders and stand up to kerbs and potholes. Carbon rims are only worth the money if you ride for speed.
    means:
      single_wall: "which are fine on smooth paths but bend more easily on kerbs"
      double_wall: "which stand up well to everyday kerbs and potholes"
      carbon: "which pick up speed quickly, but are costly to replace if damaged"
    ask_technical: Do you need double-wall or carbon rims?
    ask_use: What will you be asking of the wheels?
    importance: 1
    values:
      single_wall: {label: single-wall rims, names: [single-wall rims, single wall]}
      double_wall:
        label: double-wall rims
        names: [double-wall rims, double wall, double walled, reinforced rims, sturdy rims, strong rims, tough rims]
        accepts: [carbon]
      carbon:
        label: carbon rims
        names: [carbon rims, carbon wheels, carbon wheelset, carbon fibre wheels, carbon fiber wheels, deep-section wheels, aero wheels]
  handlebar:
    type: choice
    label: Handlebar
    names: [handlebar, handlebars, handle bars]
    phrase: has {} handlebars
    wanted: "{} handlebars"
    explanation: "The handlebar sets how you hold the bike: drop bars duck the wind, flat bars give control, and swept-back bars ease the wrists."
    advice: Flat bars suit most riding. Choose drop bars for speed and distance on roads, or swept-back bars for gentle trips around town.
    means:
      drop: "which let you change grip and duck the wind, but take getting used to"
      flat: "which give easy control, but only one place for your hands"
      swept: "which are easy on the wrists and best suited to a gentle pace"
    ask_technical: Would you like drop, flat or swept-back handlebars?
    ask_use: How do you like to hold your hands and arms as you ride?
    importance: 1
    values:
      drop: {label: drop, names: [drop bars, drop bar, drop handlebars, curly handlebars, racing handlebars]}
      flat: {label: flat, names: [flat bars, flat bar, flat handlebars, straight handlebars, riser bars]}
      swept: {label: swept-back, names: [swept-back bars, swept back handlebars, swept bars, cruiser bars]}
  position:
    type: choice
    label: Riding position
    ordered: true
    names: [riding position, posture, geometry, seating position]
    phrase: has a {} riding position
    wanted: a {} riding position
    wanted_high: a low, racy riding position
    wanted_low: a more upright riding position
    higher: leans you further forward
    lower: keeps you more upright
    explanation: The riding position is how far forward you lean; sitting upright is easy on the back and neck, while leaning low is faster.
    advice: Choose upright if your back or neck gets sore, and relaxed for everyday comfort. Sporty and racing positions suit riders who put speed first.
    means:
      upright: "which is kind to your back and neck, but slower into the wind"
      relaxed: "so you lean forward only a little, which suits most everyday riding"
      sporty: "which is efficient at a brisk pace, but puts some weight on your hands"
      race: "which cuts through the wind but asks a lot of your back and neck"
    ask_technical: Do you want upright, relaxed, sporty or race geometry?
    ask_use: How do you like to sit on a bike?
    importance: 2
    values:
      upright: {label: upright, names: [upright, upright position, sit up straight, sit-up-and-beg]}
      relaxed:
        label: relaxed
        names: [relaxed position, relaxed geometry, relaxed riding position, natural riding position, comfort geometry]
        accepts: [upright]
      sporty: {label: sporty, names: [sporty position, sporty geometry, endurance geometry, athletic position]}
      race: {label: low racing, names: [race geometry, racing geometry, racing position, aggressive position, aggressive geometry, aero position]}
  range_miles:
    type: number
    label: Range
    unit: mile
    show_in: [mile, km]
    only_if: electric
    better: higher
    more: [long-range]
    low: 35
    high: 60
    names: [range, battery range, battery life, battery, mileage, per charge, on a charge, single charge, one charge, between charges]
    phrase: goes up to {} on a charge
    wanted: a range of {}
    wanted_high: a long range
    wanted_low: a short range
    higher: goes further on a charge
    lower: runs out of charge sooner
    explanation: Range is how far an electric bike goes on a full battery with low assistance; hills, cold and wind shorten it.
    advice: Allow about half as much again as your daily round trip. Look for 60 miles or more if you don't want to charge every day.
    means:
      "0": "which suits short local trips, as hills and cold will cut it further"
      "40": "which covers a typical day's riding, though you may need to charge most nights"
      "60": "which is a few days of ordinary trips, though less with hills or cold"
      "80": "which is enough for a long day out, or several days of shorter trips"
    ask_technical: What range do you need from one charge?
    ask_use: How far do you ride in a day, and how often are you willing to plug in?
    importance: 2
  battery_wh:
    type: number
    label: Battery capacity
    unit: Wh
    unit_names: [watt hours, watt-hours]
    only_if: electric
    better: higher
    low: 450
    high: 700
    names: [battery capacity, battery size, watt hours, watt-hours]
    phrase: has a battery capacity of {}
    wanted: a battery capacity of {}
    wanted_high: a big battery
    wanted_low: a small battery
    higher: has a bigger battery
    lower: has a smaller battery
    explanation: Battery capacity is the energy that the battery holds, in watt-hours, and it largely sets how far you can go.
    advice: About 500 Wh covers a day around town. Look for 700 Wh or more for long rides, hills or heavy loads.
    means:
      "0": "which is on the small side and best for shorter trips"
      "480": "which is about right for a day's riding around town"
      "700": "which leaves a good reserve for long rides, hills or heavy loads"
      "900": "which is plenty for long days, though a full charge takes a while"
    ask_technical: How many watt-hours should the battery hold?
    ask_use: Will you often be a long way from a socket?
    yes_means: battery_wh >= 700
    importance: 1
  motor_w:
    type: number
    label: Motor power
    unit: W
    unit_names: [watt, watts]
    only_if: electric
    better: higher
    low: 250
    high: 500
    names: [motor power, wattage, motor size, motor output, motor strength, powerful motor, strong motor]
    phrase: has a {} motor
    wanted: "{} of motor power"
    wanted_high: a powerful motor
    wanted_low: a gentle motor
    higher: has a stronger motor
    lower: has a milder motor
    explanation: Motor power is how much help the motor can give, in watts; a stronger one holds its speed on hills and with a load.
    advice: A 250 W motor is enough on level ground. Look for 500 W or more for steep hills or heavy loads.
    means:
      "0": "which is enough on level ground, but you'll do more of the work uphill"
      "350": "which helps on moderate slopes but will slow on steep ones"
      "500": "which is strong enough for steep hills or a heavy load"
      "750": "which is plenty for steep hills and heavy loads, but check your local power limit"
    ask_technical: How many watts do you want from the motor?
    ask_use: When will you want the most help from the motor?
    importance: 2
  sensor:
    type: choice
    label: Assist sensor
    only_if: electric
    ordered: true
    better: higher
    names: [sensor, assist sensor, pedal sensor, sensor type, assist feel]
    phrase: has a {} sensor
    wanted: a {} sensor
    wanted_high: smooth, natural assistance
    wanted_low: simple on-off assistance
    higher: gives smoother assistance
    lower: gives more abrupt assistance
    explanation: "The assist sensor tells the motor when to help: a cadence sensor notices the pedals turning, while a torque sensor feels how hard you push."
    advice: Choose a torque sensor if you want help that feels smooth and natural. A cadence sensor costs less and is fine if you don't mind a surge.
    means:
      cadence: "so the help comes at a set level and can arrive with a surge"
      torque: "so the help follows how hard you push and feels smooth and natural"
    ask_technical: Do you want a torque sensor, or will a cadence sensor do?
    ask_use: How should the motor's help feel as you pedal?
    importance: 2
    values:
      cadence: {label: cadence, names: [cadence sensor, cadence sensing, rotation sensor]}
      torque: {label: torque, names: [torque sensor, torque sensors, torque sensing, torque-based assist, proportional assist]}
  folded_litres:
    type: number
    label: Folded size
    unit: L
    unit_names: [litres, liters]
    only_if: folding
    better: lower
    more: [bulky, bulkier, bulkiest]
    less: [compact, more compact, most compact, packable]
    low: 190
    high: 280
    names: [folded size, folded dimensions, folded volume, packed size, size when folded, folded package]
    phrase: folds down to {}
    wanted: a folded size of {}
    wanted_high: a large folded size
    wanted_low: a compact fold
    higher: is bulkier when folded
    lower: folds down smaller
    explanation: Folded size is the space that the bike fills once folded, in litres; a small car's boot holds about 300.
    advice: Look for 200 litres or less to fit a small boot with other luggage. Under about 140 litres is handy on trains or beneath a desk.
    means:
      "0": "which is small enough for a train's luggage rack or under a desk"
      "140": "which fits a small car's boot with some room left for bags"
      "201": "which would take up most of a small car's boot"
      "300": "which is bulky, so you'd need a large boot or the seats down"
    ask_technical: How small does it have to be when folded?
    ask_use: Where will it have to fit once it is folded?
    importance: 2
  internal_cables:
    type: flag
    label: Internal cable routing
    better: higher
    names: [internal cables, internal cable routing, internal routing, internal cabling, internally routed, hidden cables,
      cable routing, integrated cables, concealed cables, cables inside, cables run inside, cables through the frame,
      cables within the frame, cables in the frame]
    opposites: [external cables, external routing, external cable routing, externally routed, exposed cables]
    phrase: has its cables inside the frame
    phrase_no: has its cables outside the frame
    wanted: internal cable routing
    explanation: Internal cable routing runs the brake and gear cables inside the frame, where they stay clean and quiet and can't snag.
    advice: It is worth having if rattles, snags or untidy looks bother you. Cables on the outside work just as well and are easier to replace.
    means:
      "yes": "so they stay tidy and out of harm's way, but take longer to replace"
      "no": "so they're easy to replace, but can rattle or catch on things"
    ask_technical: Do you want internal cable routing?
    ask_use: Would loose lines along the frame bother you?
    yes_means: internal_cables == true
    importance: 1
  lights:
    type: flag
    label: Built-in lights
    better: higher
    names: [lights, built-in lights, built in lights, inbuilt lights, integrated lights, lighting, headlight, headlamp,
      front light, rear light, tail light, taillight, lamps, led lights, dynamo]
    phrase: has built-in lights
    phrase_no: has no built-in lights
    wanted: built-in lights
    explanation: Built-in lights are fitted front and rear lamps that run from the battery or a dynamo, so you can't leave them at home.
    advice: Get built-in lights if you often ride at dusk or after dark. For the odd late ride, clip-on lamps will do.
    means:
      "yes": "so they're always with you when you're caught out after dark"
      "no": "so you'd need to add clip-on lamps to ride after dark"
    ask_technical: Do you need built-in lights?
    ask_use: At what times of day will you be riding?
    importance: 2
  step_through:
    type: flag
    label: Step-through frame
    names: [step-through, step through, step-thru, step thru, low step, low-step, low entry, open frame, ladies frame, low crossbar]
    opposites: [step-over, high step, diamond frame, high crossbar]
    phrase: has a step-through frame
    phrase_no: has a step-over frame
    wanted: a step-through frame
    explanation: A step-through frame has no high crossbar, so you can get on without swinging a leg over the saddle.
    advice: Choose one if you have stiff hips, ride in a skirt or carry a child behind you. Otherwise either shape of frame is fine.
    means:
      "yes": "so you can get on and off without swinging a leg over"
      "no": "so you'd need to swing a leg over to get on and off"
    ask_technical: Would you like a step-through frame?
    ask_use: Is swinging a leg over a bike awkward for you?
    yes_means: step_through == true
    importance: 1
  max_load_kg:
    type: number
    label: Maximum load
    unit: kg
    show_in: [kg, lb]
    better: higher
    low: 105
    high: 135
    names: [maximum load, max load, payload, load capacity, weight limit, weight capacity, carrying capacity, rider weight]
    phrase: carries up to {}
    wanted: a load limit of {}
    wanted_high: a high load limit
    wanted_low: a low load limit
    higher: can carry more
    lower: can carry less
    explanation: The maximum load is the most that the rider, passengers and luggage may weigh together.
    advice: Add your own weight to whatever you carry, and leave some spare. Allow at least 135 kg with a child aboard, and 180 kg for really heavy loads.
    means:
      "0": "which only allows for a child or a light rider with little luggage"
      "100": "which covers most adults and a bag, but leaves little for a passenger"
      "135": "which is enough for a heavier rider, or an average one with a small child"
      "180": "which is enough for most riders plus a really heavy load"
    ask_technical: What load does it have to carry, including you?
    ask_use: What will you be carrying on it?
    importance: 1
  extras:
    type: set
    label: Equipment
    names: [equipment, extras, accessories]
    phrase: comes with {}
    phrase_no: doesn't come with {}
    wanted: "{}"
    explanation: Equipment means the fittings and smaller features that are part of the bike, such as a rack, mudguards or a kickstand.
    advice: For daily trips, a rack, mudguards and a kickstand are the most useful. For sport, skip whatever you won't use, as it all adds weight.
    means:
      rack: "so your bags can go on the bike instead of your back"
      mudguards: "which keep most of the road spray off your clothes"
      kickstand: "so it stands up by itself with nothing to lean on"
      basket: "which is handy for a small bag or a bit of light shopping"
      child_mount: "so you can fit a seat for a small child to ride along"
      comfort_saddle: "which is softer to sit on, though saddles are a personal thing"
      folding_pedals: "which tuck in so they don't catch on bags or shins"
      fold_catch: "so it won't swing open while you're carrying it"
      quick_release: "so you can undo them by hand without hunting for tools"
      tapered_head_tube: "which keeps the steering precise in hard corners and sprints"
      aero_tubes: "which saves effort at racing speeds but matters little at a gentle pace"
      electronic_shifting: "which changes gear precisely at a touch, but needs charging now and then"
      hub_gears: "which are sealed from the weather and seldom need cleaning or adjusting"
      belt_drive: "which runs quietly and needs no oil, so your clothes stay cleaner"
      dropper_post: "so you can lower the saddle for descents without stopping"
      tubeless: "which can seal small punctures themselves once they're set up with sealant"
      removable_battery: "so you can charge it indoors and leave the bike where it is"
      throttle: "so you can move without pedalling, though that drains the battery faster"
      mid_drive: "which climbs efficiently and keeps the weight low and central"
      fast_assist: "which helps you keep up with traffic, but isn't allowed everywhere"
      display: "so you can check your speed at a glance as you ride"
      easy_assembly: "so only small jobs are left, such as fitting the pedals and handlebar"
    ask_technical: Is there any equipment that it has to come with?
    ask_use: What small things would make it easier to live with?
    importance: 2
    values:
      rack: {label: a rear rack, names: [rack, rear rack, luggage rack, pannier rack, cargo rack, carrier, panniers]}
      mudguards: {label: mudguards, names: [mudguards, mudguard, mud guards, fenders, fender, splash guards]}
      kickstand: {label: a kickstand, names: [kickstand, kick stand, kick-stand, side stand, prop stand, centre stand, center stand]}
      basket: {label: a basket, names: [basket, front basket, shopping basket]}
      child_mount: {label: a child-seat mount, names: [child seat, baby seat, kid seat, toddler seat, child-seat mount]}
      comfort_saddle:
        label: a comfort saddle
        names: [comfort saddle, padded saddle, padded seat, gel saddle, gel seat, wide saddle, wide seat, comfy seat,
          comfortable seat, comfortable saddle, soft seat, good saddle]
      folding_pedals:
        label: folding pedals
        names: [folding pedals, foldable pedals, fold away pedals, foldaway pedals, tuck-away pedals, collapsible pedals]
      fold_catch:
        label: a catch that holds it folded
        names: [latch, latches, latched, magnetic catch, magnet catch, frame catch, fold lock, folding lock]
      quick_release:
        label: quick-release levers
        names: [quick release, quick-release, quick releases, qr levers, tool-free adjustment]
      tapered_head_tube:
        label: a tapered head tube
        names: [tapered head tube, tapered headtube, tapered steerer, tapered fork, oversized head tube]
      aero_tubes: {label: aerodynamic tubing, names: [aero frame, aero tubing, aerodynamic, aerodynamics]}
      electronic_shifting: {label: electronic shifting, names: [electronic shifting, electronic gears, wireless shifting, di2, axs, etap]}
      hub_gears: {label: hub gears, names: [hub gears, hub gear, internal gears, internal gear hub, igh, enclosed gears, nexus, alfine]}
      belt_drive: {label: a belt drive, names: [belt drive, belt-driven, belt, gates belt]}
      dropper_post: {label: a dropper post, names: [dropper, dropper post, dropper seatpost]}
      tubeless: {label: tubeless-ready tyres, names: [tubeless, tubeless ready, tubeless tyres, tubeless tires]}
      removable_battery: {label: a removable battery, names: [removable battery, detachable battery, swappable battery]}
      throttle: {label: a throttle, names: [throttle, thumb throttle, twist and go]}
      mid_drive: {label: a mid-drive motor, names: [mid-drive, mid drive, middrive, mid motor, crank motor, crank drive]}
      fast_assist: {label: assistance up to 28 mph, names: [class 3, class three, speed pedelec, 28 mph, 28mph]}
      display: {label: a display, names: [display, lcd, screen, speedometer, odometer, trip computer]}
      easy_assembly:
        label: near-complete assembly
        names: [pre-assembled, preassembled, mostly assembled, easy assembly, assembly, home setup, home set up]
  colours:
    type: set
    label: Colours sold
    incidental: true
    names: [colour, colours, color, colors, colourway, colorway, colour options, color options]
    phrase: comes in {}
    phrase_no: doesn't come in {}
    wanted: "{}"
    explanation: The colours sold are the frame colours that you can order the bike in.
    advice: Colour makes no difference to the ride, so settle on the bike first. A bright frame is a little easier to spot in traffic.
    ask_technical: Is there a colour that you want, or one to avoid?
    ask_use: What colours do you like on a bike?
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
    explanation: The customer rating is the average score that buyers have given the bike, out of five stars.
    advice: Anything from four stars up means that most buyers are happy. Use the rating to split two bikes that suit your riding equally well.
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
    explanation: In the box means the loose items packed with the bike, such as a bell, a pump or a tool kit.
    advice: Don't let these decide it, as most are cheap to buy separately. Every electric bike comes with its charger.
    ask_technical: Is there anything that has to come in the box?
    ask_use: Which odds and ends would you rather not buy separately?
    importance: 1
    values:
      charger: {label: a battery charger, names: [charger, mains charger, power adapter]}
      tool_kit: {label: a tool kit, names: [toolkit, tool set, multi-tool, allen keys, hex keys]}
      bell: {label: a bell, names: [bike bell, bicycle bell]}
      pump: {label: a pump, names: [bike pump, mini pump, hand pump]}
      bike_lock: {label: a bike lock, names: [bicycle lock, d-lock, u-lock, padlock]}
      bottle_cage: {label: a bottle cage, names: [bottle holder, water bottle holder, drink holder]}
      spare_tube: {label: a spare inner tube, names: [spare tube, extra inner tube]}
      reflectors: {label: reflectors, names: [reflector set, spoke reflectors]}
      storage_bag: {label: a storage bag, names: [bike bag, dust cover, travel cover]}

needs:
  commuting:
    label: commuting
    phrases: [riding to work, my daily commute, a commuter bike, getting to the office and back, I commute five days a week,
      cycling to college every day, weekday commuting, something to replace the bus]
    wants: ["kind not in bmx, kids, cruiser", gears >= 3]
    why: A daily ride calls for a practical adult bike, with some gears for slopes, headwinds and pulling away from junctions.
  long_commute:
    label: a long commute
    phrases: [I have a long commute, work is a long way from home, about 15 miles each way, a 30 mile round trip,
      20 km to the office and back, an hour's ride to work, long distance commuting, lots of miles every weekday]
    wants: [gears >= 7, wheel_in >= 26]
    why: Full-size wheels roll more easily over a long distance, and a spread of gears keeps your legs fresh.
  less_effort:
    label: riding with less effort
    wanted: help with the pedalling
    phrases: [arrive without being sweaty, I want help pedalling, I get tired quickly, not very fit these days,
      a boost when my legs give out, keep up with fitter friends, hate fighting headwinds, my knees can't push hard,
      my knees can't manage hills any more, I get out of breath, don't want to need a shower at work]
    wants: [electric == true]
    why: A motor takes on much of the work, so hills and headwinds leave you far less tired.
  rare_charging:
    label: going days between charges
    wanted: a battery that lasts for days
    phrases: [hate plugging it in every night, no daily charging, doesn't need charging every day, charge it once or twice a week,
      worried about running out of battery, lasts several days between charges, no constant recharging, tired of nightly charging,
      goes a long way before recharging, don't want to worry about charging, not topping it up each evening,
      charged weekly, a week of commuting on one charge, my battery dies before I get home,
      no recharging after every trip, only plug it in at weekends, range anxiety]
    wants: [electric == true, range_miles >= 60]
    why: The further a battery takes you, the more trips you can make before plugging it in.
  natural_assist:
    label: natural-feeling assistance
    wanted: smooth, natural assistance
    phrases: [smooth assist, natural feeling assistance, no jerky on off power, motor shouldn't lurch or surge,
      power that follows my pedalling, not jerky, steady predictable pace from the motor, feels like my own legs but stronger,
      smooth power delivery, no sudden kick when I set off]
    wants: [electric == true, sensor == torque]
    why: A motor that senses how hard you push builds its help gradually, instead of surging when the pedals turn.
  powered_climbs:
    label: powering up hills
    wanted: enough power for steep hills
    phrases: [motor that pulls me up hills, enough power for steep climbs, assistance on long inclines, e-bike that won't struggle uphill,
      plenty of torque for climbing, strong assist up a steep grade, get uphill without any effort, motor mustn't bog down on slopes]
    wants: [electric == true, motor_w >= 500]
    why: Climbing takes far more power than level riding, and a small motor slows down or leaves the work to you.
  charging_indoors:
    label: charging indoors
    phrases: [no socket where I park, charge it at my desk, take the battery upstairs, the shed has no power,
      bring the battery inside, top it up at the office, worried about battery theft, swap in a spare battery]
    wants: [extras has removable_battery]
    why: If the battery comes off, you can carry it to a socket and leave the bike where it is.
  no_pedalling:
    label: riding without pedalling
    phrases: [ride without pedalling, let the motor do everything, rest my legs and keep moving, go at the push of a button,
      ride it like a moped, pull away without pedaling, sometimes I can't pedal at all, cruise on power alone]
    wants: [extras has throttle]
    why: Most electric bikes help only while you pedal, but a throttle runs the motor on its own.
  no_battery:
    label: riding under your own power
    wanted: no motor
    phrases: [I want to do all the work myself, nothing to charge at all, no batteries or electronics, just my own legs,
      an ordinary pedal bike, assistance feels like cheating, a plain old push bike, purely pedal powered,
      under my own steam]
    wants: [electric == false]
    why: A bike without a motor is usually lighter and simpler, and there is never anything to charge.
  rolling_hills:
    label: rolling hills
    phrases: [rolling hills, some ups and downs, hilly terrain, gears that make hills easy, a few gentle slopes,
      steady inclines on my route, it isn't flat round here, short climbs, simple gears for hills, needs to have gears]
    wants: [gears >= 7]
    why: A spread of gears lets your legs keep an easy rhythm as the road rises and falls.
  steep_hills:
    label: steep hills
    phrases: [very steep hills, lots of climbing, I live on top of a big hill, one really steep climb, mountain passes,
      hate getting off to push, a short punchy climb, brutal gradients]
    wants: [gears >= 8]
    why: More gears usually means an easier bottom gear, so you can keep pedalling where you would otherwise push.
  fast_on_roads:
    label: speed on smooth roads
    phrases: [fast on smooth pavement, speed on tarmac, I want to go fast on roads, quick club rides, keep up with the fast group,
      high speed on asphalt, tempo rides on paved roads, something speedy for the road, smooth surfaces,
      long rides on smooth tarmac]
    wants: [kind == road, tyre_mm <= 32]
    why: A road bike tucks you out of the wind, and narrow tyres are light and quick on smooth tarmac.
  racing:
    label: road racing
    phrases: [entering an amateur race, I want to race, ready for the local race, road racing, crits and time trials,
      training for a triathlon, competitive cycling, race ready, my first competition]
    wants: [kind == road, position == race, weight_g <= 9000, electric == false]
    why: A low position cuts through the air, and a light road bike answers quickly on climbs and in sprints.
  stiff_pedalling:
    label: a stiff, responsive feel
    wanted: a stiff frame
    phrases: [stiff on the pedals, no flex when I push hard, a stiff frame, every bit of effort becomes speed, good power transfer,
      responsive when I accelerate, feels stiff under power, shouldn't feel noodly]
    wants: [frame == carbon]
    why: Carbon fibre flexes very little for its weight, so the bike responds at once when you push hard.
  steady_front:
    label: precise steering
    phrases: [solid front end, steady when I lean into corners, no wobble when I sprint, precise steering at speed,
      stable when cornering, front stays steady out of the saddle, holds its line through bends, front shouldn't twist or shimmy]
    wants: [extras has tapered_head_tube]
    why: A head tube that widens at the bottom flexes less, so the bike holds its line in corners and sprints.
  tidy_cables:
    label: keeping cables out of the way
    phrases: [nothing rattling or snagging, no wires hanging loose, cables tucked out of sight, hate rattling cables,
      a clean look with no wires, cables should be inside the frame, cables catch on things, wires hidden in the tubes]
    wants: [internal_cables == true]
    why: Cables that run inside the frame are out of sight, and can't slap the tubes or catch on things.
  crisp_shifting:
    label: quick, sure gear changes
    wanted: quick, sure gear changes
    phrases: [quick reliable shifting, fast gear changes, change gear without thinking, no missed shifts, crisp shifts under load,
      keep my cadence when shifting, hate clunky gears, it should shift quickly, precise gear changes]
    wants: [shifting >= performance]
    why: Higher-grade gear parts move the chain quickly and cleanly, even while you are pedalling hard.
  lively_wheels:
    label: picking up speed quickly
    wanted: light, lively wheels
    phrases: [lively wheels, wheels that hold their speed, wheels that spin up quickly, a fast responsive wheelset, no sluggish wheels,
      light wheels for accelerating, wheels feel alive at pace, race wheels]
    wants: [rims == carbon]
    why: Carbon rims are light and stiff, so they spin up quickly and hold their speed well.
  wet_braking:
    label: stopping in the wet
    wanted: brakes that work well in the wet
    phrases: [stops well in the rain, strong braking when wet, brakes that work in all weather, reliable stopping on wet roads,
      safe braking in winter, my brakes fade in downpours, solid brakes in wet conditions, stop safely in slush and mud]
    wants: [brakes == hydraulic_disc]
    why: Discs sit clear of most road spray, and hydraulic ones keep their bite with only a light pull.
  fast_descents:
    label: braking from speed
    wanted: strong brakes
    phrases: [confident braking on descents, quick descents, stop safely from high speed, long downhills scare me, good strong brakes,
      brakes I can trust downhill, predictable brakes at speed, emergency stops in traffic]
    wants: [brakes >= mechanical_disc]
    why: Disc brakes stop strongly and predictably from high speed, and don't heat the rims on long descents.
  gentle_braking:
    label: steady braking
    wanted: dependable brakes
    phrases: [brakes that aren't grabby, steady braking, soft gentle brakes, no sudden jolt when slowing, smooth even stops,
      brakes that are easy to control, steady stopping on pavement and dirt, brakes shouldn't snatch]
    wants: [brakes >= rim]
    why: Hand levers let you add braking a little at a time, which is harder with a back-pedal brake.
  weak_hands:
    label: braking with little effort
    wanted: brakes that take little effort
    phrases: [arthritis in my hands, my grip is weak, squeezing the levers hurts, one finger braking, light touch on the levers,
      hands ache from braking, small hands that tire, sore fingers on long descents]
    wants: [brakes == hydraulic_disc]
    why: Hydraulic brakes multiply your squeeze with very little friction, so one or two fingers can stop the bike.
  packed_paths:
    label: firm unpaved paths
    phrases: [hard-packed paths, canal towpaths, both pavement and dirt, park paths, a bit of gravel, old railway trails,
      firm dirt tracks, paths around the campground, light off-road]
    wants: [tyre_mm >= 35]
    why: Slightly wider tyres grip grit and smooth out small stones without feeling slow on the road.
  mixed_terrain:
    label: mixed terrain
    phrases: [mixed terrain, all types of surface, weekday roads and weekend trails, mixed paths, gravel tracks and greenways,
      on and off road, an all-terrain bike, go anywhere exploring, versatile on different ground]
    wants: [tyre_mm >= 45]
    why: Wide tyres hold on to gravel and dirt, yet still roll well enough on the roads in between.
  soft_ground:
    label: sand, snow and slush
    phrases: [sandy trails, riding in snow, slushy paths in winter, soft loose ground, along the beach on sand, tyres that won't sink in,
      loose surfaces, gravel sand and slush, boggy muddy tracks, traction on loose stuff]
    wants: [tyre_mm >= 75]
    why: Very wide tyres spread your weight, so they ride over soft ground instead of digging in.
  rough_trails:
    label: rough trails
    phrases: [rocky trails, singletrack in the woods, proper off-road riding, roots and ruts, mountain biking at weekends,
      rough forest tracks, trail centre red routes, rugged stony ground, red routes]
    wants: ["kind in mountain, fat", suspension >= front]
    why: Roots and rocks call for a tough off-road bike, with suspension to keep the front wheel under control.
  big_hits:
    label: jumps and rough descents
    phrases: [jumps and drops, downhill runs, bike park days, big rock gardens, enduro riding, hard landings,
      fast technical descents off road, the back end kicks over rocks]
    wants: [kind == mountain, suspension == full]
    why: Suspension at both ends absorbs hard landings and stops the back wheel from bucking over rocks.
  saddle_away:
    label: lowering the saddle on the move
    phrases: [lower the seat while riding, saddle gets in the way downhill, drop the saddle without stopping, get my weight back on steeps,
      hate stopping to adjust seat height, seat up for climbs and down for descents, remote seat lever, room to move on steep trails]
    wants: [extras has dropper_post]
    why: A dropper post sinks the saddle at the press of a lever, giving you room to move on steep descents.
  not_extreme:
    label: ordinary everyday riding
    phrases: [not a downhill tank, nothing overkill, no heavy-duty mountain machine, don't need extreme performance, I'm no daredevil,
      nothing hardcore or specialist, capable but not extreme, no need for downhill features]
    wants: [suspension <= front]
    why: Rear suspension adds weight, cost and upkeep that ordinary roads and paths never repay.
  bumpy_roads:
    label: bumpy roads
    phrases: [potholes everywhere, cobbled streets, soak up the bumps, broken road surfaces, hate being shaken about,
      bumps jar my wrists, a cushioned ride, washboard tracks]
    wants: [suspension >= front]
    why: Suspension takes the sting out of potholes and cobbles before it reaches your wrists.
  knocks:
    label: kerbs and knocks
    wanted: wheels that can take a knock
    phrases: [bumping up and down kerbs, wheels that can take curbs, I keep buckling wheels, sturdy wheels for rough patches,
      rims that won't bend, wheels that stay true, tough durable wheels, shrugs off knocks]
    wants: [rims >= double_wall]
    why: Rims with a second wall resist bending, so the wheels stay true after kerbs and potholes.
  comfort:
    label: comfort
    wanted: a comfortable ride
    phrases: [a comfortable ride, comfort matters most, comfy on longer rides, don't want to ache afterwards, comfort and reliability,
      easy on the body, comfort over speed, something comfortable]
    wants: [position <= relaxed, extras has comfort_saddle]
    why: Sitting up takes weight off your hands and neck, and a padded saddle is kinder to sit on.
  sore_back:
    label: a sore back or neck
    phrases: [I have a bad back, hate being hunched over, my neck hurts when I lean, too much weight on my wrists, sit tall and see the traffic,
      can't bend forward for long, lower back pain, stiff shoulders, my wrists go numb]
    wants: [position == upright]
    why: Sitting upright keeps your back straight and lets you look ahead without craning your neck.
  easy_mounting:
    label: getting on and off easily
    phrases: [can't swing my leg over, easy to get on and off, I ride in a skirt, stiff hips, had a hip replacement,
      hop off quickly at junctions, climbing over the bar is hard, short legs make mounting awkward]
    wants: [step_through == true]
    why: With no high crossbar in the way, you step through the frame instead of swinging a leg over.
  after_dark:
    label: riding after dark
    phrases: [I ride at night, unlit paths, coming home at dusk, evening rides, need to be seen by drivers, dark winter mornings,
      always forget my clip-on lamps, stay visible in the dark, late shifts]
    wants: [lights == true]
    why: Lights that are fixed to the bike are always there when you need to see and be seen.
  staying_clean:
    label: staying clean on wet roads
    phrases: [no muddy stripe up my back, keep my work clothes clean, puddles splash me, spray from the wheels, I ride in a suit,
      it rains a lot here, don't want to arrive filthy, keep road muck off me, getting splattered]
    wants: [extras has mudguards]
    why: Mudguards catch the spray that the tyres would otherwise throw over your back and shoes.
  shopping:
    label: carrying shopping and bags
    phrases: [carrying groceries, the weekly shop, somewhere to put my bag, hate riding with a backpack, bring shopping home,
      carry my laptop and lunch, trips to the market, strap luggage on the back]
    wants: [extras has rack]
    why: A rack takes the load off your shoulders and gives you somewhere to hang bags.
  carrying_children:
    label: carrying a child
    phrases: [the school run, take my toddler along, nursery drop-off, my kid rides on the back, carry a small passenger,
      daycare pickup by bike, bring the little one with me, ferry the children around]
    wants: [extras has child_mount, max_load_kg >= 135]
    why: A child seat needs a proper mount, and the bike must take your weight and your child's together.
  young_rider:
    label: a young rider
    phrases: [for my six year old, my daughter is learning to ride, a first bike for my son, present for a small child,
      just off stabilisers, my kid has outgrown theirs, for a primary schooler, my grandson will ride it]
    wants: [kind == kids]
    why: A child needs a small, light bike, with brake levers and pedals that are easy to reach.
  heavy_loads:
    label: very heavy loads
    wanted: room for very heavy loads
    phrases: [replace the family car, haul really heavy loads, two kids plus shopping, delivering goods, carry all my work tools,
      an adult passenger on the back, move bulky cargo, use it like a van]
    wants: [max_load_kg >= 180]
    why: Rider, passengers and cargo all count towards the limit, and together they soon overload an ordinary bike.
  heavy_rider:
    label: a heavier rider
    phrases: [I'm a heavy rider, I'm on the large side, strong enough for a big person, I'm overweight, plus size rider,
      needs to take my weight, I have a big build, worried it won't hold me]
    wants: [max_load_kg >= 135, rims >= double_wall]
    why: A higher load limit leaves a safe margin, and stronger rims stay true under more weight.
  small_space:
    label: folding away small
    wanted: a small fold
    phrases: [fits in the car boot, goes in the trunk, take it on camping trips, store it in a cupboard, bring it on the train,
      tiny flat with no storage, keep it in the caravan, tuck it under my desk, packs down small, stow it beside the tent,
      comes on the train with me, take it on the bus, nowhere to keep a full size bike]
    wants: [folding == true, folded_litres <= 200]
    why: Only a bike that folds down small will go into a car boot, a cupboard or a train's luggage rack.
  lifting:
    label: lifting and carrying
    wanted: something easy to lift
    phrases: [carry it up the stairs, easy to lift, lift it into the car, I live on the third floor, can't haul anything heavy,
      no strain to pick up, easy to carry, I'm not very strong, easily portable, no hauling a lump upstairs]
    wants: [weight_g <= 12500]
    why: Bikes are awkward to hold, so you feel every extra kilo on the stairs or when loading a car.
  stays_folded:
    label: staying shut when folded
    phrases: [stays shut when folded, doesn't swing open when carried, locks closed in the trunk, mustn't unfold by itself,
      holds together when packed, clips shut, stays latched in the car, no flopping open]
    wants: [extras has fold_catch]
    why: A catch holds the folded halves together, so they can't swing apart as you lift the bike.
  quick_fold:
    label: folding without fuss
    wanted: a quick, easy fold
    phrases: [folds quickly, quick and easy to fold, unfolds in seconds, pops open without fuss, ease of folding,
      no tools to pack it away, fast fold-up, no wrestling to collapse it]
    wants: [folding == true, extras has quick_release]
    why: Quick-release levers undo by hand, so the bike folds and unfolds in moments with no tools.
  no_snagging_pedals:
    label: snag-free packing
    phrases: [pedals that tuck away, pedals shouldn't catch on bags, pedals scratch the car, pedals that flip up, no pedals sticking out,
      pedals bang my shins when carrying, pedals go flat for storage, pedals snag the luggage]
    wants: [extras has folding_pedals]
    why: Pedals that fold flat won't scratch the car, catch on bags or knock your shins.
  parking:
    label: parking anywhere
    phrases: [stands up by itself, nothing to lean it against, don't want to lay it down, park it anywhere, stays upright while I load it,
      prop it up at stops, keeps falling over when parked, free-standing when I get off]
    wants: [extras has kickstand]
    why: A kickstand holds the bike up when there is nothing to lean it against.
  low_maintenance:
    label: keeping maintenance down
    phrases: [low maintenance, hate fiddling with gears, hardly any servicing, it lives outside all year, I'm no mechanic,
      chain keeps coming off, just works with no upkeep, no oily parts to adjust]
    wants: [extras has hub_gears]
    why: Gears sealed inside the hub stay clear of rain and grit, so they seldom need cleaning or adjusting.
  derailleur:
    label: ordinary derailleur gears
    wanted: ordinary derailleur gears
    phrases: [derailleur, derailleur gears, a normal derailleur, ordinary gears, external gears, gears I can adjust myself]
    wants: [extras lacks hub_gears, gears >= 2]
    why: A derailleur sits in the open, so it needs more cleaning than hub gears but is easier to adjust and mend.
  home_repairs:
    label: doing your own repairs
    wanted: parts that are simple to repair
    phrases: [simple parts I can adjust myself, easy to fix at home, straightforward components, I do my own repairs, no special tools,
      nothing complicated to service, basic standard parts, mend it at the roadside]
    wants: [electric == false, brakes <= mechanical_disc]
    why: With no electrics or brake fluid to deal with, most jobs take only basic tools.
  quick_setup:
    label: easy setup
    phrases: [easy to put together, a little assembly is fine, nearly ready out of the box, simple setup at home, don't want to build it,
      straightforward to assemble, ride it the day it arrives, minimal building]
    wants: [extras has easy_assembly]
    why: A bike that arrives mostly built leaves you only small jobs, such as fitting the pedals and handlebar.

glossary:
  torque sensor: {names: [torque sensing], explanation: "A torque sensor measures how hard you pedal, so the motor helps in proportion and feels smooth and natural."}
  cadence sensor: {names: [cadence sensing], explanation: "A cadence sensor detects only that the pedals are turning, so the motor's help arrives at a set level and can feel like a surge."}
  cadence: {names: [rpm], explanation: "Cadence is how fast you turn the pedals, in revolutions a minute. Gears let you keep it comfortable as the slope changes."}
  pedal assist: {names: [PAS, pedelec], explanation: "Pedal assist is motor power that is added only while you pedal, so it feels like riding with a strong tailwind."}
  throttle: {explanation: "A throttle is a lever or grip that runs the motor without any pedalling. It is handy for pulling away, but drains the battery faster."}
  mid-drive: {names: [mid drive, crank motor], explanation: "A mid-drive is a motor at the pedals that drives through the gears, which makes it efficient on climbs and keeps the bike balanced."}
  hub motor: {names: [hub drive], explanation: "A hub motor sits in the centre of a wheel. It is simpler and cheaper than a mid-drive, but less efficient on steep climbs."}
  Wh: {names: [watt-hour, watt hours], explanation: "Wh stands for watt-hours, the measure of the energy in a battery. More of them take you further between charges."}
  watt: {names: [watts, wattage], explanation: "A watt, written W, is the unit of a motor's power. More watts mean more help on hills and with heavy loads."}
  Nm: {names: [newton metre, newton meter], explanation: "Nm stands for newton metres, the measure of a motor's turning force. You feel it most when setting off and climbing."}
  class 3: {names: [speed pedelec], explanation: "Class 3 is the US category for electric bikes that assist up to 28 mph. Some paths and countries restrict them, so check your local rules."}
  hydraulic disc brakes: {names: [hydraulic brakes, hydraulics], explanation: "Hydraulic disc brakes are worked by fluid instead of a cable, so they stop strongly in any weather with a light pull."}
  mechanical disc brakes: {names: [cable discs, mechanical brakes], explanation: "Mechanical disc brakes are worked by a cable. They are easy to service at home, but need a firmer pull than hydraulic ones."}
  disc brakes: {names: [disk brakes, rotor], explanation: "Disc brakes grip a metal plate at the wheel's hub, away from most water and mud, so they work well in bad weather."}
  rim brakes: {names: [v-brakes, caliper brakes, linear pull], explanation: "Rim brakes squeeze the edge of the wheel. They are light and simple to look after, but lose some bite when wet."}
  coaster brake: {names: [back-pedal brake], explanation: "A coaster brake sits in the rear hub, and you work it by pedalling backwards. It needs little care and suits slow, flat rides."}
  groupset: {names: [group set, drivetrain], explanation: "A groupset is the matched set of shifters, derailleurs, cranks, chain and cogs. Higher grades weigh less and change gear more crisply."}
  derailleur: {names: [mech], explanation: "A derailleur is the arm that moves the chain from cog to cog to change gear. It needs occasional cleaning and adjustment."}
  cassette: {explanation: "A cassette is the stack of cogs on the rear wheel. The bigger its largest cog, the easier it is to climb."}
  Shimano: {explanation: "Shimano is a large maker of gears and brakes. Its parts come in grades from basic to professional, and spares are easy to find."}
  Ultegra: {explanation: "Ultegra is Shimano's race-grade road groupset, above 105 and below Dura-Ace. It is light and changes gear very quickly."}
  Tiagra: {explanation: "Tiagra is Shimano's mid-range road groupset, one grade below 105. It is dependable for training and commuting, if a little heavier."}
  electronic shifting: {names: [Di2, AXS], explanation: "Electronic shifting changes gear with small motors instead of cables. It is precise and stays in adjustment, but has a battery to charge."}
  hub gears: {names: [internal gear hub, IGH], explanation: "Hub gears are sealed inside the rear hub, so they need little care and you can change gear at a standstill."}
  belt drive: {explanation: "A belt drive uses a toothed belt in place of a chain. It runs quietly and needs no oil, so your clothes stay clean."}
  carbon fibre: {names: [carbon fiber, carbon], explanation: "Carbon fibre is made of fine strands set in resin. It is very stiff for its weight, but costs more than metal and dislikes sharp knocks."}
  chromoly: {names: [cro-mo], explanation: "Chromoly is a strong steel alloy that allows thinner tubes than ordinary steel, making a frame that is tough without being as heavy."}
  tapered head tube: {names: [tapered steerer], explanation: "A tapered head tube is a front frame tube that widens at the bottom, so the steering flexes less in corners and sprints."}
  internal cable routing: {names: [internal routing], explanation: "Internal cable routing runs the brake and gear lines inside the frame. They stay clean and can't snag, but take longer to replace."}
  geometry: {explanation: "Geometry means the frame's lengths and angles, which set how you sit and how quickly the bike steers."}
  aero: {names: [aerodynamic tubing], explanation: "Aero is short for aerodynamic, meaning shaped to cut air resistance. It saves effort at racing speeds and matters little at a gentle pace."}
  hardtail: {explanation: "A hardtail is a mountain bike with suspension at the front only. It is simpler and cheaper than full suspension, but bumpier on rocks."}
  full suspension: {names: [dual suspension], explanation: "Full suspension means springs at both wheels. It gives control and comfort on very rough ground, but adds weight and upkeep."}
  dropper post: {names: [dropper], explanation: "A dropper post is a seatpost that sinks and rises at the press of a handlebar lever, moving the saddle out of your way on descents."}
  tubeless: {explanation: "Tubeless tyres run without inner tubes and hold a liquid that seals small punctures as you ride."}
  fat tyres: {names: [fat tires, fat bike], explanation: "Fat tyres are about four inches wide, so they ride on top of sand and snow. They feel slow and heavy on tarmac."}
  700c: {explanation: "700c is the usual wheel size for road and hybrid bikes. It is listed here as 28 inches."}
  double-wall rims: {names: [double wall], explanation: "Double-wall rims have a hollow box section, so they resist bending on kerbs and potholes better than a single layer of metal."}
  wheelset: {explanation: "A wheelset is the front and rear wheels as a pair. A lighter one makes a bike quicker to accelerate."}
  quick release: {names: [quick-release, QR], explanation: "A quick release is a lever that frees a wheel, seatpost or hinge by hand, so you need no tools."}
  step-through: {names: [step thru, low step], explanation: "A step-through frame has no high top tube, so you can get on and off without swinging a leg over."}
  drop bars: {names: [drop handlebars], explanation: "Drop bars are handlebars that curve down. They give you several places to hold and let you duck out of the wind."}
  hybrid: {explanation: "A hybrid is a flat-barred all-rounder, between a road bike and a mountain bike. It suits commuting, parks and towpaths."}
  gravel bike: {explanation: "A gravel bike is like a road bike with wider tyres and steadier steering, so it can mix tarmac with unpaved tracks."}
  longtail: {explanation: "A longtail is a cargo bike with a stretched rear end, which has room for children or a big load of shopping."}
  BMX: {explanation: "BMX is short for bicycle motocross. The bikes are small and strong, with one gear, and suit tricks rather than distance."}
  MTB: {explanation: "MTB is short for mountain bike, a tough bike with knobbly tyres and low gears for riding off road."}
  payload: {names: [maximum load], explanation: "Payload is the greatest weight that a bike is rated to carry, counting you, any passengers and your luggage."}
  road bike: {names: [racing bike], explanation: "A road bike is light, with narrow tyres and drop bars. It is the fastest type on tarmac, but dislikes rough ground."}
  touring bike: {names: [tourer], explanation: "A touring bike is built for long journeys with luggage, with a strong frame, low gears and steady steering."}
  city bike: {names: [dutch bike, roadster], explanation: "A city bike sits you upright and usually has mudguards and a rack, so you can ride around town in ordinary clothes."}
  cruiser: {names: [beach cruiser], explanation: "A cruiser is a laid-back bike with a broad saddle, plump tyres and swept-back bars, made for slow rides on level ground."}
  cargo bike: {names: [utility bike], explanation: "A cargo bike has a long, strong frame for carrying children or heavy loads, and can replace a car on short trips."}
  small-wheeled bike: {names: [mini velo], explanation: "A small-wheeled bike has wheels of 20 inches or less. It is nimble and easy to store, but feels bumps more."}
  e-bike: {names: [ebike], explanation: "An e-bike is an electric bike, with a battery and a motor that helps as you pedal. It still rides without power, but feels heavy."}
  cross-country: {names: [XC], explanation: "Cross-country is mountain biking for speed over climbs and moderate trails, on light bikes with only a little suspension."}
  trail bike: {explanation: "A trail bike is an all-round mountain bike, built to climb reasonably well and stay composed on rough descents."}
  enduro: {explanation: "Enduro is mountain bike racing in which only the descents are timed, so the bikes have deep suspension and tough parts."}
  endurance bike: {names: [endurance geometry], explanation: "An endurance bike is a road bike with a taller front end, so you lean less and stay comfortable on long rides."}
  single speed: {names: [single-speed, singlespeed], explanation: "A single speed is a bike with only one gear. There is little to go wrong, but hills are hard work."}
  fixie: {names: [fixed gear], explanation: "A fixie has one gear and no freewheel, so the pedals turn whenever the bike moves and you can't coast."}
  fork: {names: [forks], explanation: "The fork is the pair of legs that holds the front wheel and turns with the handlebar. It can be rigid or sprung."}
  suspension fork: {names: [sprung fork, front suspension], explanation: "A suspension fork has springs in its legs, so the front wheel soaks up bumps before they reach your hands."}
  rigid fork: {names: [fully rigid], explanation: "A rigid fork has no suspension. It is light and needs little care, but leaves the tyres to soften the bumps."}
  suspension travel: {names: [fork travel], explanation: "Suspension travel is how far a wheel can move to absorb a bump. More travel suits rougher ground, but feels slower on climbs."}
  lockout: {explanation: "A lockout is a switch that stops the suspension moving, so the bike doesn't bob on smooth roads and climbs."}
  single-wall rims: {names: [single wall], explanation: "Single-wall rims are made from one layer of metal. They are cheap and fine on smooth paths, but bend more easily on kerbs."}
  carbon rims: {names: [carbon wheels, deep-section wheels], explanation: "Carbon rims are light and stiff, and often deep to cut through the air. They pick up speed quickly, but cost much more than metal ones."}
  out of true: {names: [truing], explanation: "Out of true means that a wheel wobbles from side to side as it spins, often after a knock. Adjusting the spokes usually cures it."}
  29er: {names: [twenty-niner], explanation: "A 29er is a mountain bike with 29-inch wheels, which roll over roots and holes more easily than smaller ones."}
  650b: {explanation: "650b is another name for 27.5-inch wheels, which are a little smaller and nimbler than 700c or 29-inch ones."}
  aluminium: {names: [aluminum, alloy], explanation: "Aluminium, often just called alloy, is the commonest frame metal. It is light for the money and doesn't rust, but can feel firm on rough roads."}
  titanium: {explanation: "Titanium is a light, strong metal that never rusts. It makes a smooth-riding frame that lasts for decades, at a high price."}
  flat bars: {names: [flat bar, riser bars], explanation: "Flat bars are handlebars that run nearly straight across. They give easy control and keep the brake levers under your fingers."}
  swept-back bars: {names: [swept bars], explanation: "Swept-back bars curve towards you, so you sit upright with your wrists at a natural angle."}
  dynamo: {explanation: "A dynamo makes electricity from the turning wheel, so the lights work whenever you ride and never need charging."}
  mudguards: {names: [fenders], explanation: "Mudguards, also called fenders, are curved covers over the wheels that keep spray and dirt off your clothes."}
  panniers: {explanation: "Panniers are bags that clip to the sides of a rack, so the bike carries the load instead of your back."}
  kickstand: {names: [kick stand], explanation: "A kickstand is a fold-out leg that holds the bike upright when you park it."}
  crossbar: {names: [top tube], explanation: "The crossbar, or top tube, runs from below the saddle to the front of the frame. The lower it is, the easier getting on becomes."}
  seatpost: {names: [seat post], explanation: "The seatpost is the tube that holds the saddle. It slides up and down in the frame to suit the length of your legs."}
  shifters: {explanation: "Shifters are the handlebar controls that change gear. Some are small levers, while a twist shifter turns like a motorbike's grip."}
  chainring: {names: [chainrings], explanation: "A chainring is a toothed ring turned by the pedals. One keeps gear changes simple, while two or three give more gears."}
  crankset: {names: [chainset, cranks], explanation: "The crankset is the pair of arms that the pedals screw into, together with the chainrings that drive the chain."}
  Shimano 105: {names: [105 groupset], explanation: "Shimano 105 is a performance-grade road groupset, between Tiagra and Ultegra. It shifts well enough for racing at a lower price."}
  SRAM: {explanation: "SRAM is a large maker of gears and brakes and Shimano's main rival, known for wireless electronic shifting."}
  clipless pedals: {names: [clipless, SPD], explanation: "Clipless pedals lock on to special shoes and let go with a twist of the heel, keeping your feet in place when you ride hard."}
  inner tube: {explanation: "An inner tube is the rubber ring inside a tyre that holds the air. After a puncture, you patch it or fit a new one."}
  bottle cage: {explanation: "A bottle cage is a holder that bolts to the frame, keeping a drink within reach as you ride."}

unlisted:
  the warranty terms:
    phrases: [warranty, guarantee, guaranteed for life, still covered, crash replacement, lifetime frame cover]
    tip: Frames are usually covered for longer than parts, while wear to tyres, chains and brake pads is normally excluded.
  the returns policy:
    phrases: [returns, return it, refund, money back, send it back, exchange it, change my mind]
    tip: Keep the box and check the fit indoors first, as a ridden bike is often harder to return.
  the delivery details:
    phrases: [delivery, shipping, when would it arrive, get here, postage, click and collect, dispatch, arrive by]
    tip: Bikes sent by courier usually need the pedals, handlebar and sometimes the front wheel fitting on arrival.
  any discounts:
    phrases: [discount, on sale, promo code, voucher, clearance deal, knock a bit off, special offer, Black Friday]
    tip: Bike prices often fall in autumn and winter, when the outgoing year's models are cleared.
  any finance options:
    phrases: [finance, instalments, pay monthly, spread the cost, Cycle to Work, interest-free credit, pay later]
    tip: Some employers run schemes that spread the cost of a bike, so it's worth asking yours.
    nearest: price
  the stock levels:
    phrases: [in stock, sold out, how many left, back order, available right now, restock, availability]
    tip: Bike stock tends to vary by size and colour, so settle your frame size first.
  any test ride details:
    phrases: [test ride, take it for a spin, try before buying, demo ride, showroom, sit on one, try it out]
    tip: On any test ride, set the saddle height first, then try a hill, a tight turn and a firm stop.
  the country of manufacture:
    phrases: [where is it made, country of origin, made in China, made in Europe, made in Taiwan, frame built, which country]
    tip: Most frames are built in Asia, whatever the brand's home country, and quality depends more on the factory than the country.
  the model year:
    phrases: [model year, release date, when did it come out, newer version, this year's model, old stock, latest model]
    tip: Bikes often change little beyond paint and a few parts from one year to the next.
  the resale value:
    phrases: [resale, hold its value, depreciation, fetch second-hand, sell it on, trade in, part exchange]
    tip: Bikes lose value fastest in their first year; a receipt and service record help when selling.
  the servicing details:
    phrases: [service cost, servicing, tune-up, service plan, service interval, who will service it, running costs]
    tip: A yearly service suits most riders, and keeping the chain clean and oiled cuts the bills.
  any details of spare parts:
    phrases: [spare parts, spares, replacement parts, derailleur hanger, proprietary parts, bottom bracket, standard parts]
    tip: Chains, cables and tyres mostly come in standard sizes, but derailleur hangers must match the frame.
  the frame sizes:
    phrases: [frame size, what size would I need, size chart, will it fit me, rider height, inside leg, XL frame, 54 cm frame, medium or large]
    tip: Sizes differ between makers, so check your height and inside leg against the maker's own chart.
  the frame geometry:
    phrases: [geometry, stack and reach, head angle, wheelbase, chainstays, seat tube angle, top tube length]
    tip: More stack and less reach sit you more upright, while a longer wheelbase generally feels steadier.
    nearest: position
  the saddle height range:
    phrases: [saddle height, seat height, how low does the seat go, adjustable seat, raise the seat, seatpost length, feet on the ground]
    tip: Nearly all saddles adjust; aim for a slight bend in your knee at the bottom of the pedal stroke.
  the handlebar measurements:
    phrases: [bar width, how wide are the bars, stem length, adjustable stem, raise the bars, handlebar height, narrower bars]
    tip: A different stem is usually a cheap way to bring the handlebar higher or closer.
    nearest: handlebar
  the charging time:
    phrases: [charging time, charge time, take to charge, how long to charge, fast charging, recharge time, hours on the charger, until the battery is full]
    tip: Most e-bike batteries fill in three to seven hours, with bigger ones taking longer on the same charger.
    nearest: battery_wh
  the battery's lifespan:
    phrases: [battery lifespan, charge cycles, battery wears out, battery degrade, battery health, weak with age, battery ageing]
    tip: E-bike batteries typically manage 500 to 1,000 full charges before losing much capacity, and last best stored cool and part charged.
  the cost of a spare battery:
    phrases: [spare battery, replacement battery, second battery, new battery, range extender, extra battery, dual battery]
    tip: Replacement e-bike batteries usually cost several hundred dollars, and should be a type that the bike's maker approves.
  any battery safety certification:
    phrases: [catch fire, fire risk, UL 2849, EN 15194, safety certificate, battery safety, charge overnight, fire-tested]
    tip: Charge any e-bike with its maker's charger, while you're awake and nearby, and away from your way out.
  the motor's torque:
    phrases: [newton metres, Nm, peak torque, motor torque, how much torque, torque figure]
    tip: Around 40 to 50 Nm suits town riding, while 70 or more helps with steep hills and loads.
    nearest: motor_w
  the motor's maker:
    phrases: [who makes the motor, motor brand, Bosch motor, Bafang, whose drive unit, motor manufacturer]
    tip: Motors from widely used makers are generally easier to get serviced and find parts for.
  the assistance modes:
    phrases: [assist levels, assistance modes, walk mode, eco setting, boost button, turbo mode, switch off the assistance]
    tip: Most e-bikes offer three to five levels of help and can still be pedalled with it switched off.
  the noise level:
    phrases: [noisy, motor whine, loud freehub, silent motor, how loud, squeal, rattle, much noise]
    tip: Most e-bike motors hum under load; on any bike, squeaks often mean a dry chain or dirty brake pads.
  the weatherproofing:
    phrases: [waterproof, IP rating, left out in the rain, wash with a hose, rust, water resistance, keep it outside, weatherproof]
    tip: Most bikes cope with rain, but store them under cover and keep pressure washers away from bearings and electrics.
  its legal status:
    phrases: [road legal, street legal, need a licence, register it, allowed by law, minimum legal age, number plate]
    tip: E-bike rules on power, speed, throttles and rider age vary from place to place, so check yours before buying.
    nearest: motor_w
  any app support:
    phrases: [phone app, Bluetooth, Strava, navigation, connect my phone, companion app, record my rides]
    tip: A phone on a handlebar mount adds maps and ride recording to almost any bike.
  any theft protection:
    phrases: [anti-theft, tracker, alarm, immobiliser, theft insurance, if it gets stolen, security marking]
    tip: Lock the frame to something solid with a good D-lock, and keep a note of the frame number.
  the folding time:
    phrases: [folding time, fold time, take to fold, seconds to fold, how long to unfold, time for closing it]
    tip: With practice, most folding bikes close in about ten to thirty seconds.
    nearest: folding
  any public transport rules:
    phrases: [allowed on trains, on a plane, airline, on the bus, on the Tube, rush-hour rules, fly with it]
    tip: Folded bikes are accepted on most trains, but airlines almost always refuse e-bike batteries; check with the operator.
    nearest: folding
  the overall dimensions:
    phrases: [overall length, end to end, dimensions, box size, through a door, fit in my shed, fit in the lift]
    tip: A full-size adult bike is roughly 1.8 metres long, and its handlebar is usually the widest part.
  the gear ratios:
    phrases: [gear ratios, cassette, chainring, gear inches, how many teeth, chainset, lowest gear, sprocket size]
    tip: A small chainring and a large rear sprocket do more for climbing than the number of gears does.
    nearest: gears
  the suspension travel or settings:
    phrases: [suspension travel, fork travel, how much travel, lockout, air sprung, air or coil, rebound, mm of travel]
    tip: About 100 mm of travel suits gentle trails, while 140 mm or more is meant for rough descents.
    nearest: suspension
  the brake rotor and pad details:
    phrases: [rotor size, rotors, brake pads, sintered or resin, four-piston, calipers, disc diameter]
    tip: On disc brakes, larger rotors give more stopping power and cope better with heat on long descents.
    nearest: brakes
  the tyre clearance:
    phrases: [tyre clearance, widest tyre, room for bigger tyres, fit wider tyres, maximum tyre size, put fatter tyres on]
    tip: Leave at least 4 to 6 mm between tyre and frame, and more for mud or mudguards.
    nearest: tyre_mm
  any details of puncture protection:
    phrases: [puncture-proof, puncture-resistant, punctures, get flats, Kevlar belt, flat tyre, thorns and glass]
    tip: Properly inflated tyres puncture less often, and tougher ones are an easy upgrade on most bikes.
  the tyre pressure or valve type:
    phrases: [tyre pressure, psi, Presta, Schrader, valves, how hard to pump, bar of air]
    tip: The pressure range is marked on the tyre's sidewall, and most floor pumps fit both common valves.
    nearest: tyre_mm
  the pedal type:
    phrases: [clipless pedals, SPD, cleats, flat pedals, kind of pedals, metal pedals, toe clips]
    tip: Pedals are easy to swap, as most adult bikes share one thread; dearer sports bikes often come without any.
  the axle and spoke details:
    phrases: [thru-axle, boost spacing, spoke count, how many spokes, hub width, axle standard]
    tip: Replacement wheels must match the frame's axle type and width, and more spokes generally make a stronger wheel.
  any details of towing:
    phrases: [trailer, tow, tag-along, hitch, towing limit, wagon behind]
    tip: Most trailers attach at the rear axle, sometimes with an adapter; check that the bike's maker permits towing.
  any details of car rack fit:
    phrases: [car rack, roof rack, towbar carrier, car's bike carrier, boot rack, camper van, behind the car]
    tip: Check the carrier's weight limit per bike; heavy bikes are usually easiest on a towbar platform.
    nearest: weight_g
  any details of indoor trainer fit:
    phrases: [turbo trainer, smart trainer, indoor trainer, home trainer, Zwift, rollers]
    tip: Most geared bikes with full-size wheels fit an indoor trainer, given the right axle adapter.
  any details of stabilisers:
    phrases: [stabilisers, stabilizers, training wheels, side wheels, learner wheels, little extra wheels]
    tip: Stabilisers mostly fit wheels of 12 to 20 inches, though many children learn sooner by scooting with the pedals off.
  the brightness of any lights:
    phrases: [lumens, lux, how bright, beam, headlamp strength, light output]
    tip: Around 200 lumens is enough for lit streets, while unlit roads call for 600 or more.
    nearest: lights
  any details of helmets or clothing:
    phrases: [helmet, gloves, padded shorts, hi-vis, cycling jacket, cycling clothes, knee pads]
    tip: Helmets are normally bought separately; choose one that sits level and stays snug when you shake your head.
