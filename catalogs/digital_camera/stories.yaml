# Model-written. The first five needs of a target make its short story.
targets:
  - item: dc-14
    use: study
    aliases: [B07FMYZNWS]
    short: >
      You volunteer to record the birds round a lake, on dry days only. The shy ones feed hundreds of metres out, and most
      are gone a second after you spot them. The walkway is narrow and busy, so nothing can be set up on legs; your arms
      must do, tremble as they may. You once missed a bittern while unscrewing one piece of kit to fit another, and have sworn
      off that. Half your pictures are of long-necked waders, and hours of turning the camera on end leave your wrist
      aching.
    long: >
      You volunteer to record the birds round a lake, on dry days only. The shy ones feed hundreds of metres out, and most
      are gone a second after you spot them. The walkway is narrow and busy, so nothing can be set up on legs; your arms
      must do, tremble as they may. You once missed a bittern while unscrewing one piece of kit to fit another, and have sworn
      off that. Half your pictures are of long-necked waders, and hours of turning the camera on end leave your wrist
      aching. The circuit takes from breakfast until teatime, and the camera never leaves your hands, so anything like a
      brick is out. Along the way you pass from open sunshine to willow shade, so the light seldom stays the same. The
      warden likes to see the day's finds on your phone before you leave, and the hut has no computer. At home, you often
      cut a small corner from a picture and blow it up to read a leg ring. Now and then you also film a short, clear
      clip for visiting schools.
    needs:
      - label: brings distant birds close
        wants: [reach_mm >= 600]
        says: [the birds I'm after are hundreds of metres off, need to get shy birds a long way out on a lake, big telephoto reach, at least 600mm equivalent]
      - label: catches birds before they go
        wants: [autofocus >= fast]
        says: [they fly off in a second so it has to get them sharp quickly, must keep up with birds that move suddenly, quick focusing, I need fast autofocus]
      - label: steady in the hands
        wants: [stabilisation >= optical]
        says: [there's no room for a tripod so I'll be holding it, pictures shouldn't blur when my arms start to tremble, steady handheld, optical image stabilisation is needed]
      - label: no lenses to swap
        wants: [interchangeable_lens == false]
        says: [no lens changes for me thanks, I missed a bird fitting another lens and never want that again, no lens swaps, it should have a built-in lens]
      - label: comfortable held on end
        wants: [extras has vertical_grip]
        says: [my wrist aches from holding the camera on its end, I take lots of upright pictures of tall birds, comfy to hold vertically, I'd like a portrait grip]
      - label: carried by hand all day
        wants: [weight_g <= 800]
        says: [I'm holding it from morning to evening so it can't be a brick, something I can carry round for hours, not too heavy, under 800 grams]
      - label: copes with sun and shade
        wants: [low_light >= fair]
        says: [I go from open sunshine into shade a lot, some parts of my walk are much dimmer than others, handles varied lighting, usable at moderately high ISO]
      - label: pictures on the phone that day
        wants: [wifi == true]
        says: [I need the pictures on my phone before I go home, there's no computer so it has to send them to my mobile, wireless sharing, needs Wi-Fi transfer]
      - label: room to crop
        wants: [megapixels >= 20]
        says: [I cut out small parts of photos and enlarge them, I want to read a leg ring when I blow the picture up, room to crop, 20 megapixels or more]
      - label: clear short clips
        wants: [video >= full_hd]
        says: [I sometimes film short clips for schools, it should take a clear video now and then, decent basic video, 1080p at least]

  - item: dc-17
    use: study
    aliases: [B0015DCVYY]
    short: >
      You are spending a month exploring old towns on foot with one little shoulder bag, and you begrudge every gram. You
      enjoy seeing the world through one unchanging view, stepping nearer when you must, with nothing to twist, extend
      or swap. Your favourite pictures last a heartbeat, like a waiter's glance, so the camera must go from asleep to
      sharp at once. At noon the glare is fierce and you prefer to raise it to your eye. Last year you ran out of room
      for pictures mid-festival, with nothing to take over.
    long: >
      You are spending a month exploring old towns on foot with one little shoulder bag, and you begrudge every gram. You
      enjoy seeing the world through one unchanging view, stepping nearer when you must, with nothing to twist, extend
      or swap. Your favourite pictures last a heartbeat, like a waiter's glance, so the camera must go from asleep to
      sharp at once. At noon the glare is fierce and you prefer to raise it to your eye. Last year you ran out of room
      for pictures mid-festival, with nothing to take over. You also like to shoot from down by the cobbles or up above a
      parade, and want to see what you are getting without lying down. Relatives will join you for a week, and when
      they line up together you expect them to be crisp, rather than the wall behind. Afternoons are for chapels and
      covered markets, whose gloomy corners your old camera turned to ink. On cafe terraces you like to look back through
      the morning's pictures without cupping a hand over them. You have no patience for a thick instruction book.
    needs:
      - label: light enough for a month on foot
        wants: [weight_g <= 600]
        says: [I'm travelling on foot with one little bag, it has to be small enough to take everywhere on a trip, lightweight, under 600 g with the lens]
      - label: one view, nothing to swap
        wants: [prime_lens == true, interchangeable_lens == false]
        says: [I want one lens that doesn't zoom and doesn't come off, I just step closer and don't want to zoom or change lenses, "small prime, no lens changes", a built-in prime lens]
      - label: ready in a heartbeat
        wants: [startup_s <= 1.5, autofocus >= fast]
        says: [it must switch on and be sharp before the moment passes, I catch fleeting moments so I can't wait for it, starts fast and focuses fast, short start-up time and quick autofocus]
      - label: framing at noon
        wants: ["viewfinder in optical, electronic"]
        says: [I like to put it up to my eye when it's sunny, I need something to look through in the midday glare, needs a viewfinder, either an EVF or an optical finder]
      - label: somewhere to go when a card is full
        wants: [extras has dual_slots]
        says: [I don't want to run out of room for photos again, when one card is full another should take over, flexible storage, dual SD slots]
      - label: low and high shots
        wants: [screen >= tilting]
        says: [I shoot from near the ground and over people's heads, I want to see the picture when I hold it up high, screen that tilts, a tilting rear LCD]
      - label: sharp relatives
        wants: [extras has face_detection]
        says: [my family should all be sharp in group pictures, it should pick out the people and not the background, sharp faces in groups, face detection AF]
      - label: gloomy interiors
        wants: [low_light >= good]
        says: [I take pictures inside gloomy chapels and markets, dark corners indoors shouldn't go completely black, good in dim places, clean shadows at high ISO]
      - label: reviewing pictures in the sun
        wants: [extras has bright_screen]
        says: [I want to see the screen when I'm sitting in the sun, I shouldn't have to shade the display with my hand, screen visible outdoors, a bright anti-glare LCD]
      - label: quick to learn
        wants: [controls >= simple]
        says: [I can't be bothered with instruction books, I want to work it out in five minutes, easy to use, clear menus and simple controls]

  - item: dc-50
    use: study
    aliases: [B07D7H3ZPP]
    short: >
      You run a baking channel alone, so while presenting you need to see yourself, and your gaze must stay crisp as you
      lean about. You carry the camera from oven to table as it records, and only the very steadiest footage will do.
      Your kitchen has one small window, and your clips come out murky and grainy. At sunny food fairs you want to
      peer into the camera and see exactly how the picture will turn out. You dislike buttons and settings: choosing a
      subject should be like using your phone.
    long: >
      You run a baking channel alone, so while presenting you need to see yourself, and your gaze must stay crisp as you
      lean about. You carry the camera from oven to table as it records, and only the very steadiest footage will do.
      Your kitchen has one small window, and your clips come out murky and grainy. At sunny food fairs you want to
      peer into the camera and see exactly how the picture will turn out. You dislike buttons and settings: choosing a
      subject should be like using your phone. More and more of your audience watch on huge televisions, where your older
      episodes look soft. For thumbnails you chase instants, such as a pancake at the top of its toss, and like a
      handful of tries from each throw. The best one should be on your phone and posted before the plate is cold. A
      souffle gives you moments before it sinks, so you can't stand about while the camera wakes. With little floor to
      move in, you need to show the whole worktop and then a single bun from the same spot.
    needs:
      - label: presenting alone
        wants: [screen >= flip, extras has eye_tracking]
        says: [I film myself so I need to see the picture and have my eyes stay sharp, I present alone and it should show me myself and follow my eyes, flip screen and eye tracking, a vari-angle screen with eye AF]
      - label: smooth while carried
        wants: [stabilisation >= five_axis]
        says: [I walk around while recording and it mustn't wobble, viewers complain that my handheld videos are shaky, smooth footage with no gimbal, five-axis stabilisation]
      - label: a dim kitchen
        wants: [low_light >= good]
        says: [my kitchen is quite dark and the food looks grainy, I film inside with hardly any daylight, good indoors, clean high-ISO results]
      - label: a true preview in the sun
        wants: [viewfinder == electronic]
        says: [I want to look into it and see just how the photo will come out, on sunny days I need an eyepiece that previews the result, EVF please, it needs an electronic viewfinder]
      - label: as easy as a phone
        wants: [controls >= simple, extras has touchscreen]
        says: [I hate settings and just want to tap on things like on my phone, it should be easy and let me touch what I want sharp, simple touchscreen controls, touch focus and beginner-friendly menus]
      - label: sharp on big televisions
        wants: [video >= uhd]
        says: [my videos need to look sharp on large TVs, my old episodes look soft and I want much more detail, 4K, it must record UHD video]
      - label: a pancake in mid-air
        wants: [burst_fps >= 8]
        says: [I want several photos of one pancake toss, it should fire off a quick run of pictures, fast bursts, at least 8 fps continuous shooting]
      - label: posted at once
        wants: [wifi == true]
        says: [I post pictures from my phone straight after taking them, photos should get to my mobile without a cable, easy wireless transfer, Wi-Fi and Bluetooth]
      - label: wakes promptly
        wants: [startup_s <= 1.5]
        says: [I can't wait around for it to turn on, it has to be ready before a souffle sinks, wakes fast, start-up under 1.5 seconds]
      - label: worktop and bun from one spot
        wants: [optical_zoom >= 2.5]
        says: [I want the whole counter and then one bun without moving, it should go from a wide view to a closer one, a bit of zoom, about a 3x kit zoom or more]

  - item: dc-44
    use: practice
    short: >
      Your family is off to a coral island, and the camera will spend as much time below the waves as above them. Your
      daughter loves the tiniest things in rock pools and wants each shell to fill the picture. From the boat you would
      like to bring the dolphins a good bit nearer. Every evening the grandparents expect pictures from your phone, and
      you are packing no computer or card gadgets. After paying for the flights, you have four hundred dollars left and
      not a cent more.
    long: >
      Your family is off to a coral island, and the camera will spend as much time below the waves as above them. Your
      daughter loves the tiniest things in rock pools and wants each shell to fill the picture. From the boat you would
      like to bring the dolphins a good bit nearer. Every evening the grandparents expect pictures from your phone, and
      you are packing no computer or card gadgets. After paying for the flights, you have four hundred dollars left and
      not a cent more. Between swims the camera has to ride in your shorts without dragging them down. The children will
      take turns with it, and neither is going to sit through a lesson first. Your son's first jump from the jetty
      deserves a clip that looks decent on the living-room television. You have room for only one plug, the one that
      already feeds everybody's phones. On the last night there is a barbecue for the whole family, and you want the line
      of sunburnt grins to be sharp, whoever presses the button.
    needs:
      - label: goes under water
        wants: [weather >= waterproof]
        says: [we'll be taking it into the sea, I want pictures while swimming over coral, waterproof, fully submersible]
      - label: tiny shells
        wants: [extras has macro]
        says: [my daughter photographs tiny shells from very close, little rock pool creatures should fill the picture, good close-ups of small things, needs a macro mode]
      - label: dolphins a bit nearer
        wants: [optical_zoom >= 4]
        says: [I'd like to bring dolphins a bit closer from the boat, it needs to zoom in a fair amount, some real zoom, at least 4x optical zoom]
      - label: pictures for the grandparents
        wants: [wifi == true]
        says: [I send pictures from my phone every evening, we won't have a laptop so photos must go straight to my mobile, wireless sharing, Wi-Fi built in]
      - label: four hundred dollars at most
        wants: [price <= 400]
        says: [I only have four hundred dollars, I can't go over $400, max 400 bucks, my budget is 400 USD]
      - label: rides in a pocket
        wants: [weight_g <= 320]
        says: [it has to go in the pocket of my shorts, small enough that I forget it's in my pocket, pocket size, around 300 grams at most]
      - label: children can use it
        wants: [controls >= simple]
        says: [the kids need to use it without being taught, a child should be able to work it, really easy to use, simple automatic controls]
      - label: a decent clip
        wants: [video >= full_hd]
        says: [I'd like a decent clip of my son jumping in, holiday videos should look fine on the telly, okay video, full HD recording]
      - label: shares the phone charger
        wants: [extras has usb_charging]
        says: [I want to use my phone charger for it, I'm not packing a separate charger, charges by USB, USB-C charging]
      - label: sharp family line-up
        wants: [extras has face_detection]
        says: [the whole family should be sharp in a group photo, it should find people's faces by itself, good for group pictures, face detection]

  - item: dc-11
    use: practice
    short: >
      Couples have started paying you to photograph their weddings. The vows are often by candlelight, and you may add no
      light of your own. A day like that can't be repeated, so every picture must exist twice from the instant you take
      it. Your best seller is a print as wide as a sofa, in which guests count the stitches in the lace. On the dance
      floor, even the wildest spin must be sharp every time. Your shoulder is mending, and your physio allows 1.3
      kilograms at most.
    long: >
      Couples have started paying you to photograph their weddings. The vows are often by candlelight, and you may add no
      light of your own. A day like that can't be repeated, so every picture must exist twice from the instant you take
      it. Your best seller is a print as wide as a sofa, in which guests count the stitches in the lace. On the dance
      floor, even the wildest spin must be sharp every time. Your shoulder is mending, and your physio allows 1.3
      kilograms at most. As the business grows, you plan to buy special glass for rings and for the backs of cathedrals.
      Confetti gets thrown whatever the sky is doing, and you stand out in the drizzle with everyone else. For the formal
      groups in the evening, you clip a big light of your own on top. From the bride's arrival until the meal there is no
      pause in which to find a socket or dig out a spare. Lately, couples also ask for a minute of film that will look
      splendid on a very large television.
    needs:
      - label: vows by candlelight
        wants: [low_light >= excellent]
        says: [I shoot ceremonies lit only by candles, it's very dark and I'm not allowed to add light, the best in low light, excellent high-ISO performance]
      - label: every picture saved twice
        wants: [extras has dual_slots]
        says: [each photo has to be saved twice as I take it, I can't risk losing a wedding to a bad card, instant backup card, dual card slots]
      - label: sofa-wide prints
        wants: [megapixels >= 40]
        says: [I sell prints as wide as a sofa, enormous prints have to show every stitch, very high resolution, 40 megapixels or more]
      - label: the dance floor
        wants: [autofocus >= very_fast]
        says: [spinning dancers must be sharp every single time, it can never lose people moving wildly, the fastest focusing, pro autofocus]
      - label: easy on a mending shoulder
        wants: [weight_g <= 1300]
        says: [my physio says no more than 1.3 kilos, I have a bad shoulder so keep it under 1.3 kg, max 1300 g, body and lens below 1.3 kg]
      - label: special lenses later
        wants: [interchangeable_lens == true]
        says: [I'll be buying more lenses as I go, I want to fit special lenses for different shots, swappable lenses, an interchangeable lens system]
      - label: confetti in the drizzle
        wants: [weather >= sealed]
        says: [I often have to stand in drizzle, a bit of rain mustn't hurt it, rainproof, a weather-sealed body]
      - label: takes a big light
        wants: [extras has hot_shoe]
        says: [I clip my own big light on top, I need to attach a separate flashgun, takes an external flash, must have a hot shoe]
      - label: no pause to charge
        wants: [battery_shots >= 450]
        says: [I go for hours with no chance to charge, there's no time to change batteries during a wedding, long battery life, 450 shots per charge or better]
      - label: a splendid minute of film
        wants: [video >= uhd]
        says: [couples want a short film that looks great on a big TV, I also deliver very sharp video, 4K too, UHD recording]

  - item: dc-15
    use: practice
    short: >
      You are starting a photography diploma, and the college lends out a cupboard full of glass that you are expected
      to try on your own camera. Your grant allows seven hundred dollars for it. The first field trip is a long weekend
      in a hut with no electricity, and you will be shooting from dawn. Your project is the world as a hedgehog sees it,
      but a bad knee stops you from getting down there to look. Each night, your tutor wants three pictures sent from
      your phone, and laptops stay at home.
    long: >
      You are starting a photography diploma, and the college lends out a cupboard full of glass that you are expected
      to try on your own camera. Your grant allows seven hundred dollars for it. The first field trip is a long weekend
      in a hut with no electricity, and you will be shooting from dawn. Your project is the world as a hedgehog sees it,
      but a bad knee stops you from getting down there to look. Each night, your tutor wants three pictures sent from
      your phone, and laptops stay at home. Letting the camera make the decisions loses marks, since you must choose
      every setting and explain why. Next term is about developing pictures on a computer, starting from everything that
      the camera saw rather than its finished version. For ordinary shots you concentrate best with the camera pressed
      to your brow. The final show hangs beside work by older students, so yours must have a richness that no phone can
      match. One assignment asks you to brighten a face against a sunset with a pop of light, using nothing but the
      camera itself.
    needs:
      - label: takes the college's lenses
        wants: [interchangeable_lens == true]
        says: [I have to try the college's lenses on it, I'll be borrowing lots of different lenses, lens must come off, interchangeable lens mount]
      - label: within the grant
        wants: [price <= 700]
        says: [my grant gives me seven hundred dollars, I can spend up to $700, 700 bucks tops, no more than 700 USD with a lens]
      - label: a weekend without power
        wants: [battery_shots >= 450]
        says: [I'll be somewhere with no electricity for a weekend, it has to keep going for days without a charge, big battery, at least 450 shots per charge]
      - label: a hedgehog's view
        wants: [screen >= tilting]
        says: [I shoot at ground level but can't kneel, I need to see the picture with the camera down by my feet, screen that tilts, a tilting or articulating LCD]
      - label: pictures to the tutor
        wants: [wifi == true]
        says: [I have to send pictures from my phone each night, photos need to reach my mobile with no laptop, wireless transfer, built-in Wi-Fi]
      - label: every setting chosen
        wants: [extras has manual]
        says: [I have to choose all the settings myself, my course doesn't allow automatic, manual mode, full PASM controls]
      - label: developing on a computer
        wants: [extras has raw]
        says: [I'll develop the unprocessed files on a computer, I need files that keep everything for editing, shoots RAW, RAW capture as well as JPEG]
      - label: held to the eye
        wants: ["viewfinder in optical, electronic"]
        says: [I concentrate better with it up at my eye, I want an eyepiece to look through, needs a viewfinder, an OVF or EVF]
      - label: richer than a phone
        wants: [sensor >= four_thirds]
        says: [pictures must look far richer than a phone's, I need exhibition picture quality, big sensor, a Four Thirds sensor or larger]
      - label: a pop of light
        wants: [extras has flash]
        says: [the camera itself has to light up a face, I need a pop of light without extra gear, has a flash, a pop-up flash for fill]
