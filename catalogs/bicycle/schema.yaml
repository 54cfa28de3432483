label: Bicycles
noun: bike
plural: bikes
names: [bike, bikes, bicycle, bicycles, cycle]
currency: USD
outside: [Trek, Specialized, Giant, Cannondale, Bianchi, Pinarello, Colnago, Cervelo, Santa Cruz, Orbea, Merida, Schwinn,
  Raleigh, Huffy, Mongoose, Boardman, Carrera, Ribble, Btwin, Decathlon, Brompton, Dahon, Tern, ZiZZO, Rad Power, Aventon,
  Lectric, Himiway, HOVSCO, Velotric, VanMoof, Gazelle, SAVADECK, Hiland, Domane, Madone, Stumpjumper, Rockhopper,
  S-Works, RadRunner]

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
    explanation: What the complete bike costs, in US dollars.
    ask_technical: What is the most that you want to spend?
    ask_use: How much were you hoping to pay?
    importance: 3
  brand:
    type: choice
    label: Brand
    names: [brand, brands, manufacturer, maker]
    phrase: is made by {}
    explanation: The company that makes the bike.
    ask_technical: Is there a brand that you want, or one to avoid?
    ask_use: How do you feel about who makes it?
    importance: 1
  kind:
    type: choice
    label: Type
    defining: true
    names: [type of bike, kind of bike, style of bike, sort of bike, bike type, category]
    phrase: is a {}
    explanation: The sort of riding that the bike is designed around.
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
    explanation: An electric bike adds power as you pedal, at the cost of extra weight and a battery to charge.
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
    explanation: A hinged frame lets the bike pack down for a car, a train or a cupboard.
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
    explanation: How heavy the whole bike is, which you notice when lifting it and on climbs.
    ask_technical: Is there a weight that you want to stay under?
    ask_use: Will you have to lift or carry it often?
    yes_means: weight_g <= 12500
    importance: 3
  frame:
    type: choice
    label: Frame material
    names: [frame material, material, made of, made from]
    phrase: has a {} frame
    explanation: Steel is tough but heavy, aluminium light for the money, titanium rustproof, and carbon the stiffest for its weight.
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
    explanation: More gears give smaller steps and usually an easier one for climbing.
    ask_technical: How many gears do you want, at the least?
    ask_use: How flat or hilly is it where you ride?
    importance: 2
  shifting:
    type: choice
    label: Shifting
    ordered: true
    better: higher
    names: [shifting, shifts, shift, shifters, groupset, group set, drivetrain, gear change, gear changes, gear system]
    phrase: has {}
    explanation: The grade of the gear parts; higher grades change faster and more precisely under load.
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
    phrase: has {}
    explanation: Rim brakes are light and simple, discs work better in the wet, and hydraulic discs give most power for least effort.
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
    explanation: Springs at the front, or at both ends, soak up bumps but add weight and upkeep.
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
    phrase: has wheels of {}
    explanation: Large wheels roll over bumps more easily and small ones pack away; 700c is listed as 28 inches.
    ask_technical: Which wheel size do you want?
    ask_use: How do you weigh a bike that stows easily against one that rolls smoothly?
    importance: 1
  tyre_mm:
    type: number
    label: Tyre width
    unit: mm
    show_in: [mm, inch]
    more: [fat tyres, fat tires, fat tyre, fat tire, balloon tyres, balloon tires, chunky tyres, chunky tires, fat wheels, wide wheels, wider wheels]
    less: [skinny tyres, skinny tires, slicks, narrow wheels, narrower wheels, thin wheels, skinny wheels]
    low: 30
    high: 60
    names: [tyres, tires, tyre, tire, tyre width, tire width, tyre size, tire size]
    phrase: has tyres {} wide
    explanation: Narrow tyres are quick on tarmac, while wide ones grip and float on loose or soft ground.
    ask_technical: How wide do you want the tyres?
    ask_use: What surfaces will you be riding on through the year?
    importance: 2
  rims:
    type: choice
    label: Rims
    ordered: true
    better: higher
    names: [rims, wheelset, wheel set, rim material, wheel quality]
    phrase: has {}
    explanation: Double-wall rims take knocks better than single-wall ones, and carbon rims are quicker to get up to speed.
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
    phrase: has a {} handlebar
    explanation: Drop bars help you duck the wind, flat bars give control, and swept-back bars ease the wrists.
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
    explanation: Sitting upright is easy on the back and neck, while leaning low is faster.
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
    explanation: How far a full battery lasts on low assistance; hills, cold and wind shorten it.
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
    phrase: has a {} battery
    explanation: The energy that the battery holds, which largely sets the range.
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
    explanation: A stronger motor holds its speed better on hills and with a load.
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
    explanation: A cadence sensor switches help on when the pedals turn, while a torque sensor matches it to how hard you push.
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
    explanation: The space that the folded bike fills; a small car's boot holds about 300 litres.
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
    explanation: Cables hidden in the tubes stay clean and quiet and can't catch, but take longer to replace.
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
    explanation: Fitted front and rear lamps run from the battery or a dynamo, so they can't be left at home.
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
    explanation: A low frame lets you get on without swinging a leg over the saddle.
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
    explanation: The most that the rider, passengers and luggage may weigh together.
    ask_technical: What load does it have to carry, including you?
    ask_use: What will you be carrying on it?
    importance: 1
  extras:
    type: set
    label: Equipment
    names: [equipment, extras, accessories]
    phrase: comes with {}
    phrase_no: comes without {}
    explanation: The fittings and smaller features that come as standard.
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
        label: most assembly done
        names: [pre-assembled, preassembled, mostly assembled, easy assembly, assembly, home setup, home set up]

needs:
  commuting:
    label: commuting
    phrases: [riding to work, my daily commute, a commuter bike, getting to the office and back, I commute five days a week,
      cycling to college every day, weekday commuting, something to replace the bus]
    wants: ["kind not in bmx, kids, cruiser", gears >= 3]
  long_commute:
    label: a long commute
    phrases: [I have a long commute, work is a long way from home, about 15 miles each way, a 30 mile round trip,
      20 km to the office and back, an hour's ride to work, long distance commuting, lots of miles every weekday]
    wants: [gears >= 7, wheel_in >= 26]
  less_effort:
    label: riding with less effort
    phrases: [arrive without being sweaty, I want help pedalling, I get tired quickly, not very fit these days,
      a boost when my legs give out, keep up with fitter friends, hate fighting headwinds, my knees can't push hard,
      my knees can't manage hills any more, I get out of breath, don't want to need a shower at work]
    wants: [electric == true]
  rare_charging:
    label: charging less often
    phrases: [hate plugging it in every night, no daily charging, doesn't need charging every day, charge it once or twice a week,
      worried about running out of battery, lasts several days between charges, no constant recharging, tired of nightly charging,
      goes a long way before recharging, don't want to worry about charging, not topping it up each evening,
      charged weekly, a week of commuting on one charge, my battery dies before I get home,
      no recharging after every trip, only plug it in at weekends, range anxiety]
    wants: [electric == true, range_miles >= 60]
  natural_assist:
    label: natural-feeling assistance
    phrases: [smooth assist, natural feeling assistance, no jerky on off power, motor shouldn't lurch or surge,
      power that follows my pedalling, not jerky, steady predictable pace from the motor, feels like my own legs but stronger,
      smooth power delivery, no sudden kick when I set off]
    wants: [electric == true, sensor == torque]
  powered_climbs:
    label: motor help on hills
    phrases: [motor that pulls me up hills, enough power for steep climbs, assistance on long inclines, e-bike that won't struggle uphill,
      plenty of torque for climbing, strong assist up a steep grade, get uphill without any effort, motor mustn't bog down on slopes]
    wants: [electric == true, motor_w >= 500]
  charging_indoors:
    label: charging indoors
    phrases: [no socket where I park, charge it at my desk, take the battery upstairs, the shed has no power,
      bring the battery inside, top it up at the office, worried about battery theft, swap in a spare battery]
    wants: [extras has removable_battery]
  no_pedalling:
    label: moving without pedalling
    phrases: [ride without pedalling, let the motor do everything, rest my legs and keep moving, go at the push of a button,
      ride it like a moped, pull away without pedaling, sometimes I can't pedal at all, cruise on power alone]
    wants: [extras has throttle]
  no_battery:
    label: riding under your own power
    phrases: [I want to do all the work myself, nothing to charge at all, no batteries or electronics, just my own legs,
      an ordinary pedal bike, assistance feels like cheating, a plain old push bike, purely pedal powered,
      under my own steam]
    wants: [electric == false]
  rolling_hills:
    label: rolling hills
    phrases: [rolling hills, some ups and downs, hilly terrain, gears that make hills easy, a few gentle slopes,
      steady inclines on my route, it isn't flat round here, short climbs, simple gears for hills, needs to have gears]
    wants: [gears >= 7]
  steep_hills:
    label: steep hills
    phrases: [very steep hills, lots of climbing, I live on top of a big hill, one really steep climb, mountain passes,
      hate getting off to push, a short punchy climb, brutal gradients]
    wants: [gears >= 8]
  fast_on_roads:
    label: speed on smooth roads
    phrases: [fast on smooth pavement, speed on tarmac, I want to go fast on roads, quick club rides, keep up with the fast group,
      high speed on asphalt, tempo rides on paved roads, something speedy for the road, smooth surfaces,
      long rides on smooth tarmac]
    wants: [kind == road, tyre_mm <= 32]
  racing:
    label: road racing
    phrases: [entering an amateur race, I want to race, ready for the local race, road racing, crits and time trials,
      training for a triathlon, competitive cycling, race ready, my first competition]
    wants: [kind == road, position == race, weight_g <= 9000]
  stiff_pedalling:
    label: a stiff, responsive feel
    phrases: [stiff on the pedals, no flex when I push hard, a stiff frame, every bit of effort becomes speed, good power transfer,
      responsive when I accelerate, feels stiff under power, shouldn't feel noodly]
    wants: [frame == carbon]
  steady_front:
    label: precise steering
    phrases: [solid front end, steady when I lean into corners, no wobble when I sprint, precise steering at speed,
      stable when cornering, front stays steady out of the saddle, holds its line through bends, front shouldn't twist or shimmy]
    wants: [extras has tapered_head_tube]
  tidy_cables:
    label: no loose cables
    phrases: [nothing rattling or snagging, no wires hanging loose, cables tucked out of sight, hate rattling cables,
      a clean look with no wires, cables should be inside the frame, cables catch on things, wires hidden in the tubes]
    wants: [internal_cables == true]
  crisp_shifting:
    label: quick, sure gear changes
    phrases: [quick reliable shifting, fast gear changes, change gear without thinking, no missed shifts, crisp shifts under load,
      keep my cadence when shifting, hate clunky gears, it should shift quickly, precise gear changes]
    wants: [shifting >= performance]
  lively_wheels:
    label: lively wheels
    phrases: [lively wheels, wheels that hold their speed, wheels that spin up quickly, a fast responsive wheelset, no sluggish wheels,
      light wheels for accelerating, wheels feel alive at pace, race wheels]
    wants: [rims == carbon]
  wet_braking:
    label: stopping in the wet
    phrases: [stops well in the rain, strong braking when wet, brakes that work in all weather, reliable stopping on wet roads,
      safe braking in winter, my brakes fade in downpours, solid brakes in wet conditions, stop safely in slush and mud]
    wants: [brakes == hydraulic_disc]
  fast_descents:
    label: braking from speed
    phrases: [confident braking on descents, quick descents, stop safely from high speed, long downhills scare me, good strong brakes,
      brakes I can trust downhill, predictable brakes at speed, emergency stops in traffic]
    wants: [brakes >= mechanical_disc]
  gentle_braking:
    label: steady braking
    phrases: [brakes that aren't grabby, steady braking, soft gentle brakes, no sudden jolt when slowing, smooth even stops,
      brakes that are easy to control, steady stopping on pavement and dirt, brakes shouldn't snatch]
    wants: [brakes >= rim]
  weak_hands:
    label: braking with little effort
    phrases: [arthritis in my hands, my grip is weak, squeezing the levers hurts, one finger braking, light touch on the levers,
      hands ache from braking, small hands that tire, sore fingers on long descents]
    wants: [brakes == hydraulic_disc]
  packed_paths:
    label: firm unpaved paths
    phrases: [hard-packed paths, canal towpaths, both pavement and dirt, park paths, a bit of gravel, old railway trails,
      firm dirt tracks, paths around the campground, light off-road]
    wants: [tyre_mm >= 35]
  mixed_terrain:
    label: mixed terrain
    phrases: [mixed terrain, all types of surface, weekday roads and weekend trails, mixed paths, gravel tracks and greenways,
      on and off road, an all-terrain bike, go anywhere exploring, versatile on different ground]
    wants: [tyre_mm >= 45]
  soft_ground:
    label: sand, snow and slush
    phrases: [sandy trails, riding in snow, slushy paths in winter, soft loose ground, along the beach on sand, tyres that won't sink in,
      loose surfaces, gravel sand and slush, boggy muddy tracks, traction on loose stuff]
    wants: [tyre_mm >= 75]
  rough_trails:
    label: rough trails
    phrases: [rocky trails, singletrack in the woods, proper off-road riding, roots and ruts, mountain biking at weekends,
      rough forest tracks, trail centre red routes, rugged stony ground]
    wants: ["kind in mountain, fat", suspension >= front]
  big_hits:
    label: jumps and rough descents
    phrases: [jumps and drops, downhill runs, bike park days, big rock gardens, enduro riding, hard landings,
      fast technical descents off road, the back end kicks over rocks]
    wants: [kind == mountain, suspension == full]
  saddle_away:
    label: lowering the saddle on the move
    phrases: [lower the seat while riding, saddle gets in the way downhill, drop the saddle without stopping, get my weight back on steeps,
      hate stopping to adjust seat height, seat up for climbs and down for descents, remote seat lever, room to move on steep trails]
    wants: [extras has dropper_post]
  not_extreme:
    label: everyday riding rather than extremes
    phrases: [not a downhill tank, nothing overkill, no heavy-duty mountain machine, don't need extreme performance, I'm no daredevil,
      nothing hardcore or specialist, capable but not extreme, no need for downhill features]
    wants: [suspension <= front]
  bumpy_roads:
    label: bumpy roads
    phrases: [potholes everywhere, cobbled streets, soak up the bumps, broken road surfaces, hate being shaken about,
      bumps jar my wrists, a cushioned ride, washboard tracks]
    wants: [suspension >= front]
  knocks:
    label: kerbs and knocks
    phrases: [bumping up and down kerbs, wheels that can take curbs, I keep buckling wheels, sturdy wheels for rough patches,
      rims that won't bend, wheels that stay true, tough durable wheels, shrugs off knocks]
    wants: [rims >= double_wall]
  comfort:
    label: comfort
    phrases: [a comfortable ride, comfort matters most, comfy on longer rides, don't want to ache afterwards, comfort and reliability,
      easy on the body, comfort over speed, something comfortable]
    wants: [position <= relaxed, extras has comfort_saddle]
  sore_back:
    label: a sore back or neck
    phrases: [I have a bad back, hate being hunched over, my neck hurts when I lean, too much weight on my wrists, sit tall and see the traffic,
      can't bend forward for long, lower back pain, stiff shoulders, my wrists go numb]
    wants: [position == upright]
  easy_mounting:
    label: getting on and off easily
    phrases: [can't swing my leg over, easy to get on and off, I ride in a skirt, stiff hips, had a hip replacement,
      hop off quickly at junctions, climbing over the bar is hard, short legs make mounting awkward]
    wants: [step_through == true]
  after_dark:
    label: riding after dark
    phrases: [I ride at night, unlit paths, coming home at dusk, evening rides, need to be seen by drivers, dark winter mornings,
      always forget my clip-on lamps, stay visible in the dark, late shifts]
    wants: [lights == true]
  staying_clean:
    label: staying clean on wet roads
    phrases: [no muddy stripe up my back, keep my work clothes clean, puddles splash me, spray from the wheels, I ride in a suit,
      it rains a lot here, don't want to arrive filthy, keep road muck off me]
    wants: [extras has mudguards]
  shopping:
    label: shopping and bags
    phrases: [carrying groceries, the weekly shop, somewhere to put my bag, hate riding with a backpack, bring shopping home,
      carry my laptop and lunch, trips to the market, strap luggage on the back]
    wants: [extras has rack]
  carrying_children:
    label: carrying a child
    phrases: [the school run, take my toddler along, nursery drop-off, my kid rides on the back, carry a small passenger,
      daycare pickup by bike, bring the little one with me, ferry the children around]
    wants: [extras has child_mount, max_load_kg >= 135]
  young_rider:
    label: a young rider
    phrases: [for my six year old, my daughter is learning to ride, a first bike for my son, present for a small child,
      just off stabilisers, my kid has outgrown theirs, for a primary schooler, my grandson will ride it]
    wants: [kind == kids]
  heavy_loads:
    label: very heavy loads
    phrases: [replace the family car, haul really heavy loads, two kids plus shopping, delivering goods, carry all my work tools,
      an adult passenger on the back, move bulky cargo, use it like a van]
    wants: [max_load_kg >= 180]
  heavy_rider:
    label: a heavier rider
    phrases: [I'm a heavy rider, I'm on the large side, strong enough for a big person, I'm overweight, plus size rider,
      needs to take my weight, I have a big build, worried it won't hold me]
    wants: [max_load_kg >= 135, rims >= double_wall]
  small_space:
    label: packing into a small space
    phrases: [fits in the car boot, goes in the trunk, take it on camping trips, store it in a cupboard, bring it on the train,
      tiny flat with no storage, keep it in the caravan, tuck it under my desk, packs down small, stow it beside the tent,
      comes on the train with me, take it on the bus, nowhere to keep a full size bike]
    wants: [folding == true, folded_litres <= 200]
  lifting:
    label: lifting and carrying
    phrases: [carry it up the stairs, easy to lift, lift it into the car, I live on the third floor, can't haul anything heavy,
      no strain to pick up, easy to carry, I'm not very strong, easily portable, no hauling a lump upstairs]
    wants: [weight_g <= 12500]
  stays_folded:
    label: staying shut when folded
    phrases: [stays shut when folded, doesn't swing open when carried, locks closed in the trunk, mustn't unfold by itself,
      holds together when packed, clips shut, stays latched in the car, no flopping open]
    wants: [extras has fold_catch]
  quick_fold:
    label: folding without fuss
    phrases: [folds quickly, quick and easy to fold, unfolds in seconds, pops open without fuss, ease of folding,
      no tools to pack it away, fast fold-up, no wrestling to collapse it]
    wants: [folding == true, extras has quick_release]
  no_snagging_pedals:
    label: pedals that stow
    phrases: [pedals that tuck away, pedals shouldn't catch on bags, pedals scratch the car, pedals that flip up, no pedals sticking out,
      pedals bang my shins when carrying, pedals go flat for storage, pedals snag the luggage]
    wants: [extras has folding_pedals]
  parking:
    label: parking anywhere
    phrases: [stands up by itself, nothing to lean it against, don't want to lay it down, park it anywhere, stays upright while I load it,
      prop it up at stops, keeps falling over when parked, free-standing when I get off]
    wants: [extras has kickstand]
  low_maintenance:
    label: little maintenance
    phrases: [low maintenance, hate fiddling with gears, hardly any servicing, it lives outside all year, I'm no mechanic,
      chain keeps coming off, just works with no upkeep, no oily parts to adjust]
    wants: [extras has hub_gears]
  home_repairs:
    label: doing your own repairs
    phrases: [simple parts I can adjust myself, easy to fix at home, straightforward components, I do my own repairs, no special tools,
      nothing complicated to service, basic standard parts, mend it at the roadside]
    wants: [electric == false, brakes <= mechanical_disc]
  quick_setup:
    label: easy setup
    phrases: [easy to put together, a little assembly is fine, nearly ready out of the box, simple setup at home, don't want to build it,
      straightforward to assemble, ride it the day it arrives, minimal building]
    wants: [extras has easy_assembly]

glossary:
  torque sensor: {names: [torque sensing], explanation: "Measures how hard you pedal, so the motor helps in proportion."}
  cadence sensor: {names: [cadence sensing], explanation: "Detects only that the pedals are turning, so help arrives at a set level."}
  cadence: {names: [rpm], explanation: "How fast you turn the pedals, in revolutions a minute."}
  pedal assist: {names: [PAS, pedelec], explanation: "Motor power that is added only while you pedal."}
  throttle: {explanation: "A lever or grip that runs the motor without any pedalling."}
  mid-drive: {names: [mid drive, crank motor], explanation: "A motor at the pedals that drives through the gears, which makes it efficient on climbs."}
  hub motor: {names: [hub drive], explanation: "A motor in the centre of a wheel, simpler and cheaper than a mid-drive."}
  Wh: {names: [watt-hour, watt hours], explanation: "Watt-hours measure the energy in a battery, and more of them take you further."}
  watt: {names: [watts, wattage], explanation: "The unit of a motor's power, written W."}
  Nm: {names: [newton metre, newton meter], explanation: "Newton metres measure a motor's turning force, felt when starting and climbing."}
  class 3: {names: [speed pedelec], explanation: "The US category for e-bikes that assist up to 28 mph, which some paths and countries restrict."}
  hydraulic disc brakes: {names: [hydraulic brakes, hydraulics], explanation: "Brakes worked by fluid, which stop strongly in any weather with a light pull."}
  mechanical disc brakes: {names: [cable discs, mechanical brakes], explanation: "Disc brakes worked by a cable, easy to service but needing a firmer pull."}
  disc brakes: {names: [disk brakes, rotor], explanation: "Brakes that grip a metal plate at the hub, away from most water and mud."}
  rim brakes: {names: [v-brakes, caliper brakes, linear pull], explanation: "Light, simple brakes that squeeze the wheel's edge and lose some bite when wet."}
  coaster brake: {names: [back-pedal brake], explanation: "A brake in the rear hub that you work by pedalling backwards."}
  groupset: {names: [group set, drivetrain], explanation: "The matched set of shifters, derailleurs, cranks, chain and cogs."}
  derailleur: {names: [mech], explanation: "The arm that moves the chain from cog to cog to change gear."}
  cassette: {explanation: "The stack of cogs on the rear wheel."}
  Shimano: {explanation: "A large maker of gears and brakes, whose parts come in grades from basic to professional."}
  Ultegra: {explanation: "Shimano's race-grade road groupset, above 105 and below Dura-Ace."}
  Tiagra: {explanation: "Shimano's mid-range road groupset, one grade below 105."}
  electronic shifting: {names: [Di2, AXS], explanation: "Gear changes made by small motors instead of cables."}
  hub gears: {names: [internal gear hub, IGH], explanation: "Gears sealed inside the rear hub, which need little care and can change at a standstill."}
  belt drive: {explanation: "A toothed belt in place of a chain, which needs no oil."}
  carbon fibre: {names: [carbon fiber, carbon], explanation: "Fibres set in resin, making parts that are very stiff for their weight."}
  chromoly: {names: [cro-mo], explanation: "A strong steel alloy that allows thinner, lighter tubes than ordinary steel."}
  tapered head tube: {names: [tapered steerer], explanation: "A front frame tube that widens at the bottom, so the steering flexes less."}
  internal cable routing: {names: [internal routing], explanation: "Brake and gear lines that run inside the frame's tubes."}
  geometry: {explanation: "The frame's lengths and angles, which set how you sit and how the bike steers."}
  aero: {names: [aerodynamic tubing], explanation: "Shaped to cut air resistance at speed."}
  hardtail: {explanation: "A mountain bike with suspension at the front only."}
  full suspension: {names: [dual suspension], explanation: "Suspension at both wheels, for control on very rough ground."}
  dropper post: {names: [dropper], explanation: "A seatpost that sinks and rises at the press of a handlebar lever."}
  tubeless: {explanation: "Tyres that run without inner tubes and hold a liquid that seals small punctures."}
  fat tyres: {names: [fat tires, fat bike], explanation: "Tyres about four inches wide that ride on top of sand and snow."}
  700c: {explanation: "The usual wheel size for road and hybrid bikes, also called 28 inch."}
  double-wall rims: {names: [double wall], explanation: "Rims with a hollow box section, which resists bending better than a single layer."}
  wheelset: {explanation: "The front and rear wheels as a pair."}
  quick release: {names: [quick-release, QR], explanation: "A lever that frees a wheel, seatpost or hinge without tools."}
  step-through: {names: [step thru, low step], explanation: "A frame with no high top tube, so it is easy to get on."}
  drop bars: {names: [drop handlebars], explanation: "Handlebars that curve down, offering several holds and a low position."}
  hybrid: {explanation: "A flat-barred all-rounder that sits between a road bike and a mountain bike."}
  gravel bike: {explanation: "A drop-bar bike with wider tyres for unpaved roads."}
  longtail: {explanation: "A cargo bike with a stretched rear end for passengers or goods."}
  BMX: {explanation: "Short for bicycle motocross, a small, strong, single-gear bike for tricks and sprints."}
  MTB: {explanation: "Short for mountain bike."}
  payload: {names: [maximum load], explanation: "The greatest weight of rider and luggage that a bike is rated to carry."}
