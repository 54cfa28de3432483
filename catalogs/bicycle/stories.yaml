targets:
  - item: bi-23
    use: study
    aliases: [B0C1GQT7JT]
    short: >-
      Your new job is fourteen miles from home, and you want a bike that shares the work. You often forget to plug things
      in, so it should manage two full working days before it needs a socket. On weekends you explore the dunes, and in
      January your shortcut turns to slush. You once borrowed a bike that leapt forward whenever your feet moved, and you
      hated it. The route ends at a busy junction, where you must pull up sharply even in pouring rain. For half the year
      you come home along the river after sunset.
    long: >-
      Your new job is fourteen miles from home, and you want a bike that shares the work. You often forget to plug things
      in, so it should manage two full working days before it needs a socket. On weekends you explore the dunes, and in
      January your shortcut turns to slush. You once borrowed a bike that leapt forward whenever your feet moved, and you
      hated it. The route passes a busy junction, where you must pull up sharply even in pouring rain. For half the year
      you come home along the river after sunset.

      Just before the office stands a wall of a hill, and you would like to be hauled up it without breaking a sweat. The
      miles before that rise and fall, and you want your legs to turn at an easy rhythm throughout. Tree roots have lifted
      the river path enough to jar your wrists, though you have no plans to hurl yourself down mountains. With two hours
      a day on board, you don't want to get off aching. You usually stop at a farm shop, where there is nothing to lean a
      bike against.
    needs:
      - label: days between charges
        wants: [electric == true, range_miles >= 60]
        says: [I want an ebike I only have to charge every couple of days, 60+ miles of range, I do 28 miles a day and keep forgetting to plug things in,
          electric and the battery has to go on for ages]
      - label: sand and slush
        wants: [tyre_mm >= 75]
        says: [it has to get through sand dunes and winter slush, fat tires, I ride on really soft ground at weekends, tyres at least 3 inches wide]
      - label: help that doesn't lurch
        wants: [sensor == torque]
        says: [I don't want the motor jumping forward as soon as I pedal, torque sensor please, the assistance should feel smooth and natural,
          power should come in gradually as I push]
      - label: stops in the rain
        wants: [brakes == hydraulic_disc]
        says: [I need to stop fast even when it's pouring, hydraulic discs, brakes that still bite in wet weather, must be safe stopping on rainy days]
      - label: rides after sunset
        wants: [lights == true]
        says: [it's dark when I ride home, integrated lights, I'd like lights already fitted, I'm often out after sunset]
      - label: hauls you up a steep hill
        wants: [motor_w >= 500]
        says: [the motor has to get me up a really steep hill, at least 500W, I want a powerful motor, needs the grunt to drag me uphill]
      - label: an easy rhythm on slopes
        wants: [gears >= 7]
        says: [my route goes up and down a lot, 7 gears or more, enough gears for the slopes, I want to pedal evenly over hilly stretches]
      - label: takes the edge off bumps
        wants: [suspension == front]
        says: [the path is bumpy and it hurts my wrists, front suspension only, a suspension fork would be good, something to smooth out bumps from tree roots]
      - label: comfortable for hours
        wants: [position <= relaxed, extras has comfort_saddle]
        says: [I'm on it two hours a day so it must be comfy, relaxed geometry and a padded saddle, I don't want to be sore after riding, comfort is important]
      - label: parks with no wall
        wants: [extras has kickstand]
        says: [it should stand on its own outside the shop, kickstand, there's nowhere to lean it when I stop, needs a side stand]

  - item: bi-03
    use: study
    aliases: [B0C2D2QLXD]
    short: >-
      After two summers of club rides on good tarmac, you have signed up for your first competition and intend to spend it
      crouched low in the bunch. Your old bike is a lump to pick up and its metal bends when you stamp on it. Its loose wires
      buzz against the tubes and catch on your car rack. Last month it hesitated just as you clicked for an attack, and the
      group was gone. The course has many tight turns, so you want whatever you roll on to leap back up to speed, as the
      professionals' do.
    long: >-
      After two summers of club rides on good tarmac, you have signed up for your first competition and intend to spend it
      crouched low in the bunch. Your old bike is a lump to pick up and its metal bends when you stamp on it. Its loose wires
      buzz against the tubes and catch on your car rack. Last month it hesitated just as you clicked for an attack, and the
      group was gone. The course has many tight turns, so you want whatever you roll on to leap back up to speed, as the
      professionals' do.

      When you rise from the saddle for the finish, or tip into a bend, the bike should go exactly where you point it. One
      long drop ends in a hairpin, and you want to arrive there fast, knowing that you can slow in time. The surface is
      perfect throughout, so any spare rubber would only hold you back. The pace changes constantly, and you like to
      fine-tune your effort in very small steps. The box will come to your door, and you own few tools and less patience.
    needs:
      - label: ready to race on the road
        wants: [kind == road, position == race]
        says: [I've entered my first road race, road bike with race geometry, I need something to compete on tarmac with, a racing bike with a low aggressive position]
      - label: light and stiff
        wants: [frame == carbon, weight_g <= 9000]
        says: [very light and it shouldn't flex when I pedal hard, carbon frame under 9 kg, my old one is heavy and bendy and I want the opposite, lightweight and stiff]
      - label: no loose wires
        wants: [internal_cables == true]
        says: [I don't want wires buzzing and catching on stuff, internal routing, the cables need to be hidden in the frame, no exposed cables]
      - label: instant gear changes
        wants: [shifting >= performance]
        says: [gears have to change the instant I click, Shimano 105 or better, I want fast dependable shifts, no lag when I change gear]
      - label: wheels that leap up to speed
        wants: [rims == carbon]
        says: [wheels that pick up speed fast out of corners, carbon wheelset, I want quick wheels like the pros have, the wheels should feel snappy]
      - label: goes where you point it
        wants: [extras has tapered_head_tube]
        says: [the front has to feel solid in sprints and bends, tapered head tube, I want really accurate steering, no wobbling when I corner hard]
      - label: slows in time on descents
        wants: [brakes >= mechanical_disc]
        says: [I need to trust the brakes on a fast downhill, disc brakes, it has to slow down hard before a hairpin, strong braking from high speed]
      - label: no spare rubber
        wants: [tyre_mm <= 30]
        says: [thin tyres because the roads are perfect, tires 30mm or narrower, skinny tires, I only ride smooth tarmac so narrow tyres]
      - label: small steps in effort
        wants: [gears >= 20]
        says: [lots of gears with small gaps, at least 20 speeds, I like having plenty of gears to choose from, 20 gears minimum]
      - label: little to build
        wants: [extras has easy_assembly]
        says: [I don't want much building when it arrives, mostly pre-assembled, it should be simple to set up out of the box, I have hardly any tools to put it together]

  - item: bi-32
    use: study
    aliases: [B09GCMQYH7]
    short: >-
      Most summer weekends you drive to a lakeside campsite, and you would like a bike there for fetching bread and
      exploring. It has to travel inside your hatchback, in the gap left by the tent and the cool box. You will be loading
      it alone, and your bad shoulder can manage twelve and a half kilos at most. The lane to the village
      climbs and dips all the way. You bent your last bike's wheel hopping off a kerb. A friend's bike sprang open while
      she carried it, and you don't want the same bruises.
    long: >-
      Most summer weekends you drive to a lakeside campsite, and you would like a bike there for fetching bread and
      exploring. It has to travel inside your hatchback, in the gap left by the tent and the cool box. You will be loading
      it alone, and your bad shoulder can manage twelve and a half kilos at most. The lane to the village
      climbs and dips all the way. You bent your last bike's wheel hopping off a kerb. A friend's bike sprang open while
      she carried it, and you don't want the same bruises.

      Your pitch is an open field without a tree or a fence, and you dislike leaving things lying in wet grass. In the car,
      nothing should poke out where your feet go and tear the sleeping bags. The nearest repair shop is an hour away and
      the site has no power, so you want only parts that you could fix on a picnic table. On arrival you would like to be
      riding within a minute, without hunting for a spanner. The track around the lake is firm, dry earth.
    needs:
      - label: fits beside the camping gear
        wants: [folding == true, folded_litres <= 200]
        says: [it has to fit in my hatchback along with the camping gear, compact folding bike, something that folds up really small, needs to pack into a small gap in the car]
      - label: easy to lift alone
        wants: [weight_g <= 12500]
        says: [I have a bad shoulder and have to lift it myself, under 12.5 kg, lightweight please, I can lift 12.5 kilos at most]
      - label: a lane that climbs and dips
        wants: [gears >= 7]
        says: [the road to the village is up and down, 7 speeds or more, enough gears for some hills, it should cope with a hilly lane]
      - label: wheels that survive kerbs
        wants: [rims >= double_wall]
        says: [I bent a wheel on a kerb so I want strong ones, double wall rims, wheels that can take a beating, sturdy rims]
      - label: stays shut when carried
        wants: [extras has fold_catch]
        says: [it mustn't spring open while I'm carrying it, magnetic catch, needs a latch to keep it folded, should stay closed once it's packed up]
      - label: stands in an open field
        wants: [extras has kickstand]
        says: [I don't want to leave it lying on the grass, kickstand, it needs to stand up without a wall, should come with a kick stand]
      - label: nothing pokes the luggage
        wants: [extras has folding_pedals]
        says: [the pedals shouldn't stick out and rip my bags, folding pedals, pedals that fold flat, I want to tuck the pedals in for the car]
      - label: fixable on a picnic table
        wants: [electric == false, brakes <= mechanical_disc]
        says: [simple enough that I can repair it myself, no motor and no hydraulics, basic parts that are easy to fix, I have to do my own maintenance at the campsite]
      - label: ready in a minute
        wants: [extras has quick_release]
        says: [I want to unfold it fast with no tools, quick release levers, should be ready to ride in under a minute, no spanners needed to open it up]
      - label: a firm earth track
        wants: [tyre_mm >= 35]
        says: [I'll ride on a hard dirt track, tyres 35mm or wider, has to be ok on packed earth, some easy unpaved paths round a lake]

  - item: bi-46
    use: practice
    short: >-
      Friends have introduced you to the forest above town, where the way down is all boulders, roots and ledges. On a
      borrowed bike, the back end bucked so hard that your feet flew off. You enjoy earning each descent with your own
      lungs and want no help going up. By the bottom your fingers are tired, so slowing down should take barely a squeeze.
      The trail flips between climbing and plunging every minute, and you are sick of stopping to move the seat. You have
      saved three thousand dollars and cannot go beyond it.
    long: >-
      Friends have introduced you to the forest above town, where the way down is all boulders, roots and ledges. On a
      borrowed bike, the back end bucked so hard that your feet flew off. You enjoy earning each descent with your own
      lungs and want no help going up. By the bottom your fingers are tired, so slowing down should take barely a squeeze.
      The trail flips between climbing and plunging every minute, and you are sick of stopping to move the seat. You have
      saved three thousand dollars and cannot go beyond it.

      Thorns gave you three flats last month, and you envy the friend whose little holes simply seal themselves. You have
      noticed that the riders with the tallest wheels sail over gaps that swallow yours. The access road starts gently
      and ends like a staircase, and you want the right rhythm for every part of it. In loose corners you would like plenty
      of rubber on the ground. Brambles crowd the trail, and one has already ripped a wire off the borrowed bike.
    needs:
      - label: boulders and ledges
        wants: [kind == mountain, suspension == full]
        says: [I ride down rocky trails with drops and the back end bucks, full suspension mtb, a mountain bike with shocks at both ends, for really rough forest descents]
      - label: your own lungs
        wants: [electric == false]
        says: [I want to climb under my own steam, no motor, not an e-bike, pedal power only for me]
      - label: barely a squeeze
        wants: [brakes == hydraulic_disc]
        says: [my fingers get tired so braking must be effortless, hydraulic brakes, I want to stop with a tiny squeeze, brakes that need very little hand strength]
      - label: no stopping to move the seat
        wants: [extras has dropper_post]
        says: [I want to move the seat up and down without getting off, dropper post, sick of stopping to lower my saddle, needs a dropper]
      - label: three thousand dollars
        wants: [price <= 3000]
        says: [I've saved 3000 dollars and that's it, max $3k, "no more than $3,000", my budget is three thousand]
      - label: punctures that seal
        wants: [extras has tubeless]
        says: [I keep getting flats from thorns, tubeless ready, tyres that seal their own punctures, I want to run tubeless]
      - label: sails over gaps
        wants: [wheel_in >= 29]
        says: [the biggest wheels you have, 29 inch wheels, large wheels to roll over holes, I want a 29er]
      - label: a rhythm for every slope
        wants: [gears >= 11]
        says: [plenty of gears for a climb that gets very steep, 11 speed or more, a wide gear range, at least 11 gears]
      - label: grip in loose corners
        wants: [tyre_mm >= 58]
        says: [wide tyres for grip in loose turns, tires 2.3 inches or wider, I want chunky tyres, lots of rubber for cornering on dirt]
      - label: nothing for brambles to catch
        wants: [internal_cables == true]
        says: [brambles keep snagging the wires, internally routed cables, cables should be tucked inside, no wires on the outside]

  - item: bi-05
    use: practice
    short: >-
      You have given up your bus pass and plan to cycle the two flat miles to the library where you work. You usually wear
      a long coat, and your hip objects to being swung over anything. The bike will live in the yard, and you have no wish
      to clean or tune the bits that change your pace. In winter you lock up well after nightfall, and you lose anything
      that clips on. A bag of books travels with you, preferably not on your shoulders. You can spend nine hundred dollars
      at most.
    long: >-
      You have given up your bus pass and plan to cycle the two flat miles to the library where you work. You usually wear
      a long coat, and your hip objects to being swung over anything. The bike will live in the yard, and you have no wish
      to clean or tune the bits that change your pace. In winter you lock up well after nightfall, and you lose anything
      that clips on. A bag of books travels with you, preferably not on your shoulders. You can spend nine hundred dollars
      at most.

      Years at a desk have left your neck stiff, so you want to sit as you would at a dinner table, looking over the cars.
      The streets are full of puddles from October onward, and you go straight to the front desk in the clothes you rode in.
      Your doctor has told you to get more exercise, so the effort should all be yours. You need both hands free for loading
      up in the middle of the yard. Your last bike felt like perching on a broom handle, which is why you stopped riding it.
    needs:
      - label: no leg to swing over
        wants: [step_through == true]
        says: [my hip won't let me lift my leg over a bar, step-through frame, something easy to get onto in a long coat, low step please]
      - label: no cleaning or tuning
        wants: [extras has hub_gears]
        says: [I don't want to clean or adjust the gears, internal gear hub, it's kept outdoors and I won't maintain it, as little upkeep as possible]
      - label: rides after nightfall
        wants: [lights == true]
        says: [I finish work after dark, dynamo lights, lights that are fixed to the bike, I ride home at night in winter]
      - label: a bag of books
        wants: [extras has rack]
        says: [I carry a bag of books and don't want it on my back, rear rack, needs a place for my bag, something to hang panniers on]
      - label: nine hundred dollars
        wants: [price <= 900]
        says: [I can spend 900 at most, under $900, nine hundred dollars tops, budget is 900]
      - label: sitting tall
        wants: [position == upright]
        says: [my neck is stiff so I can't lean forward, upright position, I want to sit straight and see over cars, no hunching over]
      - label: clean clothes
        wants: [extras has mudguards]
        says: [I don't want puddles splashing my clothes, fenders, it should have mudguards, I need to get to work without mud on me]
      - label: real exercise
        wants: [electric == false]
        says: [I want the exercise so no assistance, non-electric, nothing with a motor, just a normal bike I pedal myself]
      - label: both hands free
        wants: [extras has kickstand]
        says: [it has to stay up by itself while I load it, kickstand, needs a prop stand, I can't hold it up and pack at once]
      - label: a kinder seat
        wants: [extras has comfort_saddle]
        says: [my last seat was agony, padded saddle, I'd like a soft wide seat, a comfortable seat is a must]

  - item: bi-12
    use: practice
    short: >-
      Your family is selling its second car, and a bike must take over the morning rounds. Your three-year-old has to get to
      nursery, strapped in safely behind you. On Fridays her older brother and the week's groceries come too, which with
      you adds up to nearly four hundred pounds. Home is at the top of a long, steep street that your legs alone could never
      manage with that lot. You must be able to get on without kicking a passenger in the head. The car will fetch
      twenty-five hundred dollars, and that is all you have.
    long: >-
      Your family is selling its second car, and a bike must take over the morning rounds. Your three-year-old has to get to
      nursery, strapped in safely behind you. On Fridays her older brother and the week's groceries come too, which with
      you adds up to nearly four hundred pounds. Home is at the top of a long, steep street that your legs alone could never
      manage with that lot. You must be able to get on without kicking a passenger in the head. The car will fetch
      twenty-five hundred dollars, and that is all you have.

      In winter it is already dark at pick-up time, and drivers have to notice you. The children sit right above the back
      wheel and should not reach school spattered with whatever is on the road. The bike must hold itself steady while you
      use both hands on buckles. It will sleep in a shed that has no electricity, some way from the house. You want to sit
      tall, with a clear view over parked cars, rather than stretched forward like an athlete.
    needs:
      - label: a small passenger
        wants: [extras has child_mount]
        says: [I take my three year old to nursery on it, child seat compatible, my daughter needs to ride behind me, has to carry a toddler safely]
      - label: two children and groceries
        wants: [max_load_kg >= 180]
        says: [it has to carry me and two kids and the groceries, payload of 400 lb, it's replacing a car so big loads, load capacity at least 180 kg]
      - label: a steep street, fully laden
        wants: [electric == true, motor_w >= 500]
        says: [I need a strong motor for our steep street, 500 watts or more, electric with enough power to climb loaded, the motor must pull us all up a big hill]
      - label: getting on with passengers
        wants: [step_through == true]
        says: [I can't swing my leg over with kids on the back, step thru, a low frame that's easy to mount, need to get on without lifting my leg high]
      - label: what the car will fetch
        wants: [price <= 2500]
        says: [I only have 2500 dollars, max 2.5k, "up to $2,500", can't go over 2500]
      - label: seen at pick-up time
        wants: [lights == true]
        says: [it's dark at pickup so cars need to see us, built in lights, front and rear lights included, we ride on winter evenings]
      - label: clean children
        wants: [extras has mudguards]
        says: [the kids shouldn't get sprayed by the wheel, full fenders, mudguards are needed, keep the road dirt off us]
      - label: steady while you buckle up
        wants: [extras has kickstand]
        says: [it must stand by itself while I strap them in, centre stand, a solid kickstand, can't have it tipping over when parked]
      - label: a shed with no socket
        wants: [extras has removable_battery]
        says: [there's no electricity in my shed, removable battery, I need to charge the battery in the house, battery has to come off]
      - label: a clear view
        wants: [position == upright]
        says: [I want to sit up tall and see over cars, upright riding position, no leaning forward, sitting straight is important]
