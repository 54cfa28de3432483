label: Digital cameras
noun: camera
plural: cameras
names: [camera, cameras, digital camera, cam, digicam]
currency: USD
outside: [Canon, Nikon, Sony, Fujifilm, Fuji, Olympus, OM System, Panasonic, Lumix, Leica, Pentax, Ricoh, Samsung, Kodak,
  Sigma, Hasselblad, Casio, Minolta, Polaroid, Instax, GoPro, DJI, Osmo, Insta360, Akaso, Blackmagic, Tamron, Zeiss, EOS,
  PowerShot, Ixus, Coolpix, Cyber-shot, FinePix, Evolt, Zuiko, Nikkor, RX100, X100V, ZV-1, M50, G7X]

attributes:
  price:
    type: number
    label: Price
    unit: USD
    better: lower
    more: [dear, spendy, overpriced,
      expensive, more expensive, most expensive, pricey, pricier, priciest, dearer, costly, high-end, top of the range]
    less: [cheap, cheaper, cheapest, budget, affordable, more affordable, inexpensive, low cost, bargain, economical]
    low: 600
    high: 1600
    names: [price, prices, priced, cost, costs, budget, spend, price range, price tag]
    phrase: costs {}
    explanation: What the camera costs with its lens, in US dollars.
    ask_technical: What is your upper limit for the camera and lens together?
    ask_use: What would you be comfortable paying?
    importance: 3
  brand:
    type: choice
    label: Brand
    names: [brand, brands, manufacturer, maker]
    phrase: is made by {}
    explanation: The company that makes the camera.
    ask_technical: Do you favour a brand, or want to avoid one?
    ask_use: How much does the name on the front matter to you?
    importance: 1
  kind:
    type: choice
    label: Type
    defining: true
    names: [type of camera, kind of camera, sort of camera, style of camera, camera type, form factor, category]
    phrase: is a {}
    explanation: How the camera is built, which sets its size, its lens and what it is best at.
    ask_technical: Which type are you after, such as compact, bridge, mirrorless or DSLR?
    ask_use: What will you photograph or film most, and where?
    importance: 3
    values:
      compact:
        label: compact camera
        names: [compact camera, compact cameras, compact digital camera, point and shoot, point-and-shoot, point and click,
          pocket camera]
        accepts: [premium_compact, rugged]
      premium_compact:
        label: premium compact
        names: [premium compact, large-sensor compact, large sensor compact, advanced compact, enthusiast compact]
      rugged:
        label: rugged compact
        names: [rugged compact, rugged camera, tough camera, adventure camera]
      bridge:
        label: bridge camera
        names: [bridge camera, bridge cameras, bridge style, bridge model]
      mirrorless:
        label: mirrorless camera
        names: [mirrorless, mirror-less, mirrorless camera, compact system camera, csc, milc]
      dslr:
        label: DSLR
        names: [dslr, dslrs, d-slr, slr, slrs, digital slr, reflex camera, single lens reflex]
      action:
        label: action camera
        names: [action camera, action cameras, action cam, helmet cam, helmet camera, wearable camera]
      instant:
        label: instant-print camera
        names: [instant camera, instant cameras, instant print, instant-print camera, hybrid instant, built-in printer]
  weight_g:
    type: number
    label: Weight
    unit: g
    show_in: [g, oz]
    better: lower
    more: [heavy, heavier, heaviest, hefty, weighty, bulky, bulkier, bulkiest, chunky, cumbersome]
    less: [light, lighter, lightest, lightweight, light weight, light-weight, small, smaller, smallest, tiny, compact,
      more compact, most compact, portable, more portable, most portable, portability]
    low: 550
    high: 1000
    names: [weight, weigh, weighs, heft, bulk, camera size, body size, overall size]
    phrase: weighs {}
    explanation: The weight with lens, battery and card, which is also a fair guide to its size.
    ask_technical: What is the most that it should weigh, lens included?
    ask_use: How will you carry it, and for how long at a time?
    importance: 3
  interchangeable_lens:
    type: flag
    label: Interchangeable lens
    defining: true
    names: [interchangeable lens, interchangeable lenses, interchangeable-lens, interchangeable, changeable lenses,
      detachable lens, removable lens, swappable lenses, change lenses, change lens, change the lens, changing lenses,
      lens changes, lens changing, swap lenses, swap lens, swap out lenses, swapping lenses, lens swapping, lens swaps,
      switch lenses, switch lens, switching lenses, juggle lenses, multiple lenses, extra lenses, lens mount, ilc]
    opposites: [fixed lens, fixed-lens, built-in lens, built in lens, integrated lens, permanent lens, attached lens,
      all-in-one, fixed prime lens]
    phrase: takes interchangeable lenses
    phrase_no: has a built-in lens that stays on
    explanation: Whether the lens comes off, so that you can buy and fit others.
    ask_technical: Do you want interchangeable lenses or a built-in one?
    ask_use: How do you feel about owning and carrying more than one lens?
    importance: 2
  prime_lens:
    type: flag
    label: Prime lens
    names: [prime, prime lens, prime lenses, small prime, small prime lens, fixed prime, fixed focal length,
      single focal length, pancake, pancake lens, non-zoom lens, nifty fifty]
    opposites: [zoom lens, kit zoom, variable focal length]
    phrase: has a prime lens
    phrase_no: has a zoom lens
    explanation: A prime lens has one angle of view and doesn't zoom, which tends to keep it small and sharp.
    ask_technical: Would you rather have a prime lens or a zoom?
    ask_use: When a subject doesn't fill the picture, how do you like to deal with it?
    importance: 2
  optical_zoom:
    type: number
    label: Optical zoom
    unit: x
    unit_names: [x, times, x zoom, x optical zoom, times zoom]
    better: higher
    more: [superzoom, super zoom, ultrazoom, ultra zoom, megazoom]
    low: 3
    high: 20
    names: [zoom, zooms, zooming, optical zoom, zoom range, zoom ratio, zoom factor, zoom power, zoom strength, magnification]
    phrase: has {} optical zoom
    explanation: How many times the lens magnifies from its widest view to its tightest; 1x means that it doesn't zoom.
    ask_technical: How much optical zoom do you need?
    ask_use: How much does the distance to your subject change from one shot to the next?
    importance: 3
  reach_mm:
    type: number
    label: Telephoto reach
    unit: mm
    better: higher
    more: [telephoto, super telephoto, supertelephoto, long lens, longer lens, longest lens, long range, long-range]
    low: 90
    high: 600
    names: [reach, telephoto reach, focal length, long end, tele end, maximum focal length]
    phrase: reaches {} (full-frame equivalent)
    explanation: The longest focal length of its lens in full-frame terms; about 600 mm starts to suit small, distant wildlife.
    ask_technical: What equivalent focal length do you need at the long end?
    ask_use: How far from you will your subjects be?
    importance: 2
  wide_mm:
    type: number
    label: Widest view
    unit: mm
    better: lower
    less: [wide angle, wide-angle, wider angle, ultrawide, ultra wide, ultra-wide, wide lens, wider lens, wider view]
    low: 24
    high: 35
    names: [wide end, widest view, widest focal length, minimum focal length]
    phrase: goes as wide as {} (full-frame equivalent)
    explanation: The shortest focal length of its lens in full-frame terms; a lower figure fits more into the picture.
    ask_technical: How wide does the lens need to go?
    ask_use: What is the broadest scene that you would want in a single picture?
    importance: 1
  sensor:
    type: choice
    label: Sensor size
    ordered: true
    better: higher
    names: [sensor, sensors, sensor size, image sensor, sensor format]
    phrase: has a {} sensor
    explanation: A larger sensor gathers more light, for cleaner pictures and softer backgrounds, but needs larger lenses.
    ask_technical: Which sensor size do you want, at the least?
    ask_use: How would you like your pictures to differ from a phone's?
    importance: 2
    values:
      small: {label: 1/2.3-inch, names: [1/2.3, 1/2.3-inch, 1/2.3 inch]}
      one_inch: {label: 1-inch, names: [1-inch sensor, 1 inch sensor, one inch sensor, one-inch sensor, type 1 sensor]}
      four_thirds: {label: Four Thirds, names: [four thirds, micro four thirds, micro 4/3, mft, m43, m4/3]}
      aps_c: {label: mid-size APS-C, names: [aps-c, apsc, aps c, crop sensor, cropped sensor, dx format]}
      full_frame: {label: full-frame, names: [full frame, full-frame, fullframe, 35mm sensor, fx format]}
      medium_format: {label: medium-format, names: [medium format, medium-format]}
  megapixels:
    type: number
    label: Resolution
    unit: MP
    unit_names: [mp, megapixel, megapixels, mega pixels, mpx, million pixels]
    better: higher
    more: [high-res, hi-res, high res, higher res]
    low: 16
    high: 24
    names: [megapixels, megapixel, mega pixels, mp, resolution, photo resolution, pixel count, pixels]
    phrase: takes {} photos
    explanation: How many million pixels a photo holds; more leaves room for cropping and large prints.
    ask_technical: How many megapixels do you need?
    ask_use: What will you do with the pictures afterwards?
    importance: 2
  aperture:
    type: number
    unit_names: [f]
    label: Widest aperture (f-number)
    better: lower
    less: [fast lens, faster lens, fastest lens, bright lens, brighter lens, fast glass, wide aperture, wider aperture,
      large aperture, larger aperture, big aperture, bigger aperture, fast aperture, bright aperture]
    more: [slow lens, slower lens]
    low: 2.8
    high: 4
    names: [aperture, f-stop, f stop, fstop, f-number, f number, maximum aperture]
    phrase: has a lens that opens to f/{}
    explanation: How far the lens opens at its widest view; a lower f-number lets in more light and blurs backgrounds more.
    ask_technical: How wide an aperture do you want?
    ask_use: How would you like the background to look behind your subject?
    importance: 1
  low_light:
    type: choice
    label: Low-light quality
    ordered: true
    better: higher
    less: [grainy, grainier, noisy, noisier, muddy]
    names: [low light, low-light, lowlight, lower light, low light performance, dim light, low-light performance, poor light,
      bad light, iso, high iso, high-iso, higher iso, iso performance, iso range, noise performance]
    phrase: gives {} results in low light
    explanation: How clean pictures stay, and how much the shadows hold, when there is little light.
    ask_technical: How much does high-ISO performance matter?
    ask_use: What is the light like where you will be shooting?
    importance: 3
    values:
      poor: {label: poor}
      fair:
        label: fair
        names: [varying light, varied light, variable light, changing light, mixed light, different light,
          different lighting, light conditions, lighting conditions]
        accepts: [good, excellent]
      good: {label: good, names: [good in low light, clean high iso, clean high-iso], accepts: [excellent]}
      excellent: {label: excellent, names: [excellent in low light, excellent low light, best low light]}
  stabilisation:
    type: choice
    label: Stabilisation
    ordered: true
    better: higher
    more: [steady, steadier, steadiest, stable, more stable, stabilised, stabilized]
    less: [shaky, shakier, jittery, wobbly]
    names: [stabilisation, stabilization, image stabilisation, image stabilization, stabiliser, stabilizer, stability,
      steadiness, anti-shake, anti shake, shake reduction, vibration reduction]
    phrase: has {}
    explanation: Counters the shake of your hands; optical beats digital, and five-axis is the steadiest.
    ask_technical: What kind of image stabilisation do you need?
    ask_use: How will you hold or support the camera while you shoot?
    importance: 2
    values:
      none: {label: no stabilisation, names: [unstabilised, unstabilized]}
      digital:
        label: digital stabilisation
        names: [digital stabilisation, digital stabilization, electronic stabilisation, electronic stabilization, eis]
        accepts: [optical, five_axis]
      optical:
        label: optical stabilisation
        names: [optical stabilisation, optical stabilization, optical image stabilisation, optical image stabilization,
          lens stabilisation, lens stabilization, ois]
        accepts: [five_axis]
      five_axis:
        label: five-axis stabilisation
        names: [five-axis, five axis, 5-axis, 5 axis, ibis, in-body stabilisation, in-body stabilization,
          in body stabilization, sensor-shift, sensor shift]
  autofocus:
    type: choice
    label: Autofocus
    ordered: true
    better: higher
    names: [autofocus, auto focus, auto-focus, af, focus, focuses, focusing, focussing, focus speed, autofocus speed, af speed]
    phrase: has {} autofocus
    explanation: How quickly the camera makes a subject sharp, and how well it keeps up when the subject moves.
    ask_technical: How fast does the autofocus need to be?
    ask_use: How much do your subjects move about?
    importance: 2
    values:
      slow: {label: slow, names: [slow autofocus]}
      average: {label: average, names: [average autofocus], accepts: [fast, very_fast]}
      fast:
        label: fast
        names: [fast autofocus, quick autofocus, fast af, fast focus, quick focus, fast focusing, quick focusing,
          focus quickly, focuses quickly, focus fast, focuses fast, focus quick, snappy autofocus]
        accepts: [very_fast]
      very_fast: {label: very fast, names: [fastest autofocus, pro autofocus, professional autofocus, flagship autofocus]}
  startup_s:
    type: number
    label: Start-up time
    unit: s
    unit_names: [sec, secs, second, seconds]
    better: lower
    less: [starts fast, start fast, starts quickly, start quickly, starts up quickly, start up quickly, fast start,
      quick start, fast startup, quick startup, faster startup, fast start-up, quick start-up, wakes fast, wake fast,
      wakes up fast, wakes quickly, fast wake, quick wake, turns on fast, turns on quickly, instant on]
    more: [slow to start, slow to wake, slow startup]
    low: 1.3
    high: 2
    names: [startup, start-up, startup time, start-up time, start up time, wake time, wake times, wake-up time, boot time,
      power-on time]
    phrase: starts up in {}
    explanation: The time from switching on to the first picture.
    ask_technical: How short does the start-up time need to be?
    ask_use: How much warning do you get before a picture presents itself?
    importance: 1
  burst_fps:
    type: number
    label: Burst rate
    unit: fps
    unit_names: [fps, frames per second, frames a second, shots per second, shots a second, photos per second]
    better: higher
    low: 5
    high: 10
    names: [burst, bursts, burst mode, burst rate, burst speed, burst shooting, continuous shooting, drive speed, rapid fire]
    phrase: shoots bursts at {}
    explanation: How many photos it takes each second while you hold the shutter button down.
    ask_technical: What burst rate do you need?
    ask_use: What is the most fleeting moment that you hope to catch?
    importance: 1
  video:
    type: choice
    label: Video
    ordered: true
    better: higher
    names: [video quality, video resolution, video recording, video mode, video specs, recording quality, footage quality]
    phrase: records video at up to {}
    explanation: The most detailed video that it records; 4K holds four times the pixels of 1080p.
    ask_technical: Which video resolution do you need?
    ask_use: What will you film, if anything, and where will people watch it?
    importance: 2
    values:
      hd: {label: 720p, names: [720p], accepts: [full_hd, uhd, uhd_60, uhd_8k]}
      full_hd: {label: 1080p, names: [1080p, full hd, fhd, hd video], accepts: [uhd, uhd_60, uhd_8k]}
      uhd: {label: 4K, names: [4k, 4k video, 4k30, uhd, ultra hd, 2160p], accepts: [uhd_60, uhd_8k]}
      uhd_60: {label: 4K 60p, names: [4k60, 4k 60, 4k 60p, 4k60p, 4k 60fps, 4k at 60], accepts: [uhd_8k]}
      uhd_8k: {label: 8K, names: [8k, 8k video]}
  viewfinder:
    type: choice
    label: Viewfinder
    names: [viewfinder type, type of viewfinder, kind of viewfinder]
    phrase: has {}
    explanation: An eyepiece for framing, useful when sunlight washes out the screen; an electronic one previews the exposure.
    ask_technical: Do you want a viewfinder, and should it be optical or electronic?
    ask_use: How do you like to line up a shot on a very sunny day?
    importance: 2
    values:
      none: {label: no viewfinder, names: [screen only, screen-only]}
      optical:
        label: an optical viewfinder
        names: [optical viewfinder, optical view finder, optical finder, ovf, viewfinder, viewfinders, view finder, eyepiece]
      electronic:
        label: an electronic viewfinder
        names: [electronic viewfinder, electronic view finder, electronic finder, digital viewfinder, evf, viewfinder,
          viewfinders, view finder, eyepiece]
  screen:
    type: choice
    label: Screen movement
    ordered: true
    better: higher
    names: [screen movement, screen type, screen hinge, screen articulation]
    phrase: has a {} screen
    explanation: A tilting screen helps with low and high shots; a flip-forward one also turns to face you.
    ask_technical: Should the screen be fixed, tilt, or flip to face forward?
    ask_use: Where will you and the camera be, relative to each other, when you shoot?
    importance: 2
    values:
      fixed: {label: fixed, names: [fixed screen, fixed lcd, fixed display]}
      tilting:
        label: tilting
        names: [tilting screen, tilt screen, tiltable screen, tilting lcd, tilting display, tilt, tilts, tilted, tilting,
          tiltable, movable screen, moveable screen, adjustable screen, hinged screen, fold-out screen]
        accepts: [flip]
      flip:
        label: flip-forward
        names: [flip screen, flip-out screen, flip out screen, flip-up screen, flippy screen, flip forward, flips forward,
          flip-forward, flip the screen, screen flips, screen that flips, selfie screen, front-facing screen,
          front facing screen, front screen, vari-angle, vari angle, articulating, articulated, fully articulating,
          swivel screen, rotating screen]
  screen_in:
    type: number
    label: Screen size
    unit: inch
    better: higher
    low: 2.7
    high: 3.2
    names: [screen size, display size, lcd size, screen, screens, display, lcd]
    phrase: has a screen that measures {}
    explanation: The diagonal of the rear screen.
    ask_technical: How large should the rear screen be?
    ask_use: How much will you look over your pictures on the camera itself?
    importance: 1
  battery_shots:
    type: number
    label: Battery life
    unit: shots
    unit_names: [shots, shots per charge, photos per charge, pictures per charge, shots a charge]
    better: higher
    low: 250
    high: 450
    names: [battery, batteries, battery life, battery endurance, runtime, cipa rating]
    phrase: takes about {} on a charge
    explanation: Roughly how many photos one full battery gives.
    ask_technical: How many shots do you need from one charge?
    ask_use: How long will you be out between chances to charge it?
    importance: 2
  weather:
    type: choice
    label: Weather protection
    ordered: true
    better: higher
    more: [rugged, tough, tougher, toughest, durable, more durable, robust]
    names: [weather protection, water protection, water resistance, durability, sealing, ip rating]
    phrase: is {}
    explanation: A weather-sealed camera shrugs off rain and dust; a waterproof one also goes under water and survives drops.
    ask_technical: Does it need to be weather-sealed, or fully waterproof?
    ask_use: What sort of weather and handling will it face?
    importance: 2
    values:
      none: {label: unsealed, names: [unsealed]}
      sealed:
        label: weather-sealed
        names: [weather sealed, weather-sealed, weather sealing, weatherproof, weather resistant, weather-resistant,
          water resistant, water-resistant, splashproof, splash proof, rainproof, dustproof]
        accepts: [waterproof]
      waterproof:
        label: waterproof and shockproof
        names: [waterproof, water proof, watertight, submersible, underwater, shockproof, drop-proof, drop proof]
  controls:
    type: choice
    label: Ease of use
    ordered: true
    better: higher
    more: [easier to use, easiest to use, simpler, simplest, more intuitive]
    less: [complicated, more complicated, confusing, fiddly, complex]
    names: [ease of use, usability, controls, menus, menu, menu system, interface, learning curve]
    phrase: has {} menus and controls
    explanation: How quickly a newcomer finds their way around the buttons and menus.
    ask_technical: Do you want simple, guided controls, or are deep menus fine?
    ask_use: How do you feel about learning a camera's settings?
    importance: 2
    values:
      complex: {label: complex, names: [advanced controls, professional controls, pro controls]}
      moderate: {label: moderately involved, names: [enthusiast controls], accepts: [simple]}
      simple:
        label: simple
        names: [simple controls, easy controls, simple menus, clear menus, easy menus, guided menus, easy to use,
          simple to use, easy to learn, simple to learn, user friendly, user-friendly, beginner friendly,
          beginner-friendly, intuitive, foolproof]
  wifi:
    type: flag
    label: Wi-Fi and Bluetooth
    better: higher
    names: [wifi, wi-fi, wi fi, wireless, wirelessly, wireless sharing, wireless transfer, bluetooth, phone transfer,
      phone app, companion app, connectivity]
    phrase: sends pictures to a phone over Wi-Fi and Bluetooth
    phrase_no: has no Wi-Fi or Bluetooth
    explanation: Moves photos and clips to a phone without a cable, and lets the phone act as a remote.
    ask_technical: Do you need Wi-Fi or Bluetooth?
    ask_use: How will you get pictures off the camera, and how soon?
    importance: 2
  extras:
    type: set
    label: Features
    names: [extras, extra features, other features]
    phrase: has {}
    phrase_no: comes without {}
    explanation: Smaller features that matter for particular kinds of shooting.
    ask_technical: Do you need anything else, such as a touchscreen, a flash or a microphone input?
    ask_use: What has annoyed you about cameras that you have used before?
    importance: 2
    values:
      touchscreen:
        label: a touchscreen
        names: [touchscreen, touch screen, touch-screen, touch display, touch focus, touch to focus, tap to focus, touch af,
          touch controls]
      face_detection:
        label: face detection
        names: [face detection, face detect, face recognition, facial recognition, face tracking, face af, track faces,
          tracks faces, tracking faces, finds faces]
      eye_tracking:
        label: eye tracking
        names: [eye tracking, eye-tracking, eye af, eye autofocus, eye detection, eye detect, track eyes, tracks eyes,
          faces and eyes, eyes and faces, face and eye]
      animal_tracking:
        label: animal and bird tracking
        names: [animal tracking, animal detection, animal af, animal eye af, bird tracking, bird detection, bird af, pet tracking]
      dual_slots:
        label: two card slots
        names: [two card slots, 2 card slots, dual card slots, dual slots, dual card, dual sd, twin slots, second card slot,
          card slots, two cards, second card, two memory cards, flexible storage, storage, storage options]
      vertical_grip:
        label: a vertical grip
        names: [vertical grip, portrait grip, dual grip, double grip, second grip, battery grip, vertical shutter button]
      bright_screen:
        label: a sunlight-readable screen
        names: [bright screen, brighter screen, bright display, bright lcd, sunlight-readable, sunlight readable,
          anti-glare, anti glare, anti-reflective, screen brightness]
      macro:
        label: close-up (macro) focusing
        names: [macro, macro mode, macro lens, close focus, close focusing, close-up mode]
      manual:
        label: manual exposure modes
        names: [manual mode, manual modes, manual controls, manual control, manual exposure, manual settings, full manual,
          pasm, aperture priority, shutter priority]
      raw:
        label: RAW capture
        names: [raw, raw files, raw format, raw capture, shoot raw, dng]
      flash:
        label: a built-in flash
        names: [flash, built-in flash, built in flash, pop-up flash, popup flash, onboard flash]
      hot_shoe:
        label: a hot shoe
        names: [hot shoe, hotshoe, accessory shoe, external flash, flashgun, speedlight, speedlite]
      mic_input:
        label: a microphone input
        names: [mic, microphone, mic input, mic jack, mic port, microphone input, microphone jack, external mic, audio input]
      slow_motion:
        label: slow-motion video
        names: [slow motion, slow-motion, slow mo, slow-mo, slo-mo, slomo, 120fps, 240fps]
      log:
        label: 10-bit log video
        names: [log video, log profile, log recording, 10-bit, 10 bit, flat profile]
      webcam:
        label: a webcam mode
        names: [webcam, web cam, webcam mode, usb streaming, uvc]
      usb_charging:
        label: USB charging
        names: [usb charging, usb-c, usb c, usb-c charging, charge over usb, charges by usb]
      gps:
        label: GPS tagging
        names: [gps, geotagging, geotag, geotags, location tagging]
      editing:
        label: in-camera editing
        names: [in-camera editing, in camera editing, on-camera editing, built-in editing, retouch menu, creative filters]

needs:
  distant_wildlife:
    label: distant wildlife
    phrases: [I photograph birds, birdwatching at a nature reserve, wildlife photography, the animals are far away,
      going on safari, I can't get near my subjects, pictures of things in the distance, documenting bird species,
      deer on the far side of a field, I like birding, animals are just specks in my pictures]
    wants: [reach_mm >= 600]
  near_and_far:
    label: subjects both near and far
    phrases: [subjects both close and far away, shots at every distance, from the whole scene to one detail,
      wide view then close in quickly, one lens that covers everything, some things are nearby and others distant,
      landscapes one minute and faraway details the next, a do-it-all range]
    wants: [optical_zoom >= 15]
  moving_subjects:
    label: subjects on the move
    phrases: [birds in flight, they never keep still, my subjects move quickly, catching rapid movement, avoid motion blur,
      my dog running around, toddlers who won't sit still, moving things come out blurry, locks on straight away,
      animals that dart about, my toddler won't sit still, the dog is always a blur]
    wants: [autofocus >= fast]
  sports:
    label: sports
    phrases: [shooting football matches, sports photography, my kid's games from the sidelines, motor racing,
      athletes at full speed, planes at air shows, surfers from the beach, action on the pitch,
      my son's football games, action shots from the sidelines]
    wants: [autofocus >= fast, burst_fps >= 8, reach_mm >= 200]
  split_second:
    label: split-second moments
    phrases: [catch a split-second moment, lots of shots in a row, pick the best frame from a sequence,
      freeze a splash in mid-air, capture steam and pan flips, hold the button and keep firing,
      the peak of a jump, several pictures in quick succession]
    wants: [burst_fps >= 8]
  ready_quickly:
    label: being ready at once
    phrases: [ready to shoot quickly, I don't want to miss the moment, hate waiting for it to switch on, spontaneous shots,
      a fast and responsive camera, quick capture, grab it and shoot, no lag, it has to work fast]
    wants: [startup_s <= 1.5, autofocus >= fast]
  handheld:
    label: shooting handheld
    phrases: [I can't use a tripod, mostly shooting handheld, my hands shake, no tripod with me, hate lugging a tripod,
      standing on uneven ground, nothing to rest it on, blur from camera shake, it's windy where I shoot,
      my hands tremble, shaky hands blur my shots, not lugging a tripod]
    wants: [stabilisation >= optical]
  smooth_footage:
    label: smooth handheld footage
    phrases: [smooth video without a gimbal, steady handheld clips, filming while I walk, my footage is always shaky,
      I don't want to buy a gimbal, no wobble in my videos, moving around as I record, handheld video that looks smooth]
    wants: [stabilisation >= five_axis]
  upright_shots:
    label: upright shots
    phrases: [comfortable when held upright, I shoot a lot vertically, framing tall subjects, portrait orientation all day,
      as comfy vertical as horizontal, turning it sideways hurts my wrist, tall things like tree trunks,
      easy to hold either way round]
    wants: [extras has vertical_grip]
  one_lens:
    label: never changing lenses
    phrases: [no fiddling with lenses, I don't want a bag of lenses, hate swapping glass in the field, just one lens,
      everything in a single unit, a lens that stays on, no extra equipment to carry, nothing to attach or take off]
    wants: [interchangeable_lens == false]
  growing_kit:
    label: a kit that can grow
    phrases: [I want to add lenses later, a system I can grow into, try different lenses, upgrade the glass over time,
      borrow lenses from friends, a different lens for each job, build up a kit, use my vintage lenses]
    wants: [interchangeable_lens == true]
  one_view:
    label: a single angle of view
    phrases: [I zoom with my feet, one angle of view is enough, I'd rather walk closer than zoom, a little flat lens,
      a lens that barely sticks out, I like the discipline of one view, a simple lens with no zooming, the classic 35mm look]
    wants: [prime_lens == true]
  travel:
    label: travelling light
    phrases: [a camera for travelling, to take on trips, I pack light, holidays and city breaks, hand luggage only,
      backpacking abroad, sightseeing on foot, vacation photos, fits in a small bag]
    wants: [weight_g <= 600]
  all_day_carry:
    label: carrying all day
    phrases: [easy to carry all day, I walk a lot, won't hurt my neck, in my hands for hours, long hikes with it,
      don't want to be weighed down, my arms get tired, comfortable to carry around]
    wants: [weight_g <= 800]
  pocket:
    label: a pocket
    phrases: [fits in my pocket, pocketable, slips into a purse, pocket sized, no camera bag at all, goes in my jeans,
      about as big as a phone, tucks into a clutch]
    wants: [weight_g <= 320]
  street:
    label: street photography
    phrases: [street photography, street scenes, candid shots of passers-by, everyday city life, something discreet,
      people shouldn't notice the camera, wandering town for pictures, unposed moments in public]
    wants: [weight_g <= 600, autofocus >= fast]
  indoors:
    label: indoor light
    phrases: [mostly shooting indoors, dim rooms, shadows should keep their detail, my indoor pictures are grainy,
      clean results inside, restaurants in the evening, museums that ban flash, dark areas turn solid black,
      my kitchen is badly lit]
    wants: [low_light >= good]
  changing_light:
    label: changing light
    phrases: [the light keeps changing, different times of day, sunny one minute and cloudy the next, overcast days,
      in and out of shade, all kinds of lighting, under trees and in the open, from morning until late afternoon]
    wants: [low_light >= fair]
  darkness:
    label: very dark places
    phrases: [gigs in dark clubs, city streets at night, candlelit rooms, shooting after dark, night photography,
      almost no light at all, dark churches, theatre performances]
    wants: [low_light >= excellent]
  night_sky:
    label: the night sky
    phrases: [astrophotography, the Milky Way, pictures of stars, northern lights, star trails, meteor showers,
      the sky at night, long exposures of the aurora]
    wants: [low_light >= good, extras has manual, wide_mm <= 28]
  bright_sun:
    label: framing in bright sun
    phrases: [shooting in bright sun, I like holding it to my eye, something to look through, framing in harsh sunlight,
      the sun washes everything out, composing at midday, hate squinting to frame a shot, very sunny places]
    wants: ["viewfinder in optical, electronic"]
  screen_outdoors:
    label: seeing the screen outdoors
    phrases: [screen easy to see outside, display readable in daylight, no glare on the screen, hate reflections on the display,
      screen stays visible outdoors, checking pictures in sunshine, my phone's screen is too dim outside, a clear screen in the open]
    wants: [extras has bright_screen]
  exposure_preview:
    label: previewing the result at eye level
    phrases: [see the exposure before I shoot, what I see is what I get, film with it at my eye, review shots through the eyepiece,
      preview my settings at eye level, no guessing how bright it'll be, a live preview when I look through, playback at my eye]
    wants: [viewfinder == electronic]
  odd_angles:
    label: low and high angles
    phrases: [camera held down low or overhead, shooting over a crowd, ground-level shots, framing from the rear screen,
      unusual angles, shooting from the hip, I don't want to kneel down, overhead shots of a table, above my head]
    wants: [screen >= tilting]
  filming_yourself:
    label: filming yourself
    phrases: [I record myself, self-recording, see myself while filming, taking selfies, talking to the camera,
      nobody is behind the camera, check that I'm in frame, turn it to face me, vlogging]
    wants: [screen >= flip, extras has face_detection]
  online_video:
    label: online videos
    phrases: [videos for my YouTube channel, I'm a content creator, making short videos, clips for a cooking blog,
      filming tutorials, TikToks and reels, product review videos, I run a small channel, recipe videos]
    wants: [video >= uhd, screen >= flip]
  crisp_video:
    label: detailed video
    phrases: [really sharp video, footage for a big TV, high quality video, crop into my footage when editing,
      crisp detailed clips, video matters as much as photos, future-proof recordings, top picture quality when filming]
    wants: [video >= uhd]
  casual_video:
    label: everyday clips
    phrases: [the odd video clip, clean dependable footage, home movies, basic video is enough, a few clips as well,
      photos and some video, nothing cinematic just reliable video, recording the school play]
    wants: [video >= full_hd]
  filmmaking:
    label: filmmaking
    phrases: [making short films, I colour grade my footage, documentary work, video for paying clients, shooting music videos,
      film school projects, professional videography, commercials and promos]
    wants: [video >= uhd_60, extras has log, extras has mic_input]
  good_sound:
    label: clear sound
    phrases: [recording interviews, good audio matters, my voice must be clear, hate wind noise, filming a podcast,
      recording myself singing, plug in a lavalier, better sound on my videos]
    wants: [extras has mic_input]
  streaming:
    label: streaming
    phrases: [live streaming, streaming on Twitch, look better on video calls, teaching classes online,
      plug it into my computer for meetings, going live from my desk, hosting webinars, broadcasting my gaming]
    wants: [extras has webcam]
  groups:
    label: photos of family and groups
    phrases: [group shots, everyone's face should be sharp, family photos, pictures of friends together,
      it focuses on the wall instead of people, sharp faces without fuss, photos of people, family gatherings]
    wants: [extras has face_detection]
  stay_sharp:
    label: keeping a person sharp
    phrases: [keeps me in focus as I move, follows my face, locks on to eyes, focus drifts off me when I present,
      the eyes have to be pin sharp, follows a person around the frame, stays on my face while I talk, no hunting when I lean in]
    wants: [extras has eye_tracking]
  portraits:
    label: portraits with soft backgrounds
    phrases: [blurry backgrounds, portrait sessions, creamy bokeh, make the subject stand out, headshots,
      shallow depth of field, soft background behind people, that dreamy out-of-focus look]
    wants: [sensor >= four_thirds, aperture <= 2.8]
  paid_events:
    label: weddings and paid events
    phrases: [I shoot weddings, paid event work, I'm a professional photographer, clients depend on my pictures,
      covering ceremonies and receptions, photography is my job, corporate events, starting a photography business]
    wants: [extras has dual_slots, low_light >= good, interchangeable_lens == true]
  full_card:
    label: a full or failed card
    phrases: [not stuck when a card fills up, I run out of space, a backup of every shot, worried about a card failing,
      my SD card is always full, can't afford to lose photos, somewhere for pictures to overflow, spare room for more photos]
    wants: [extras has dual_slots]
  cropping:
    label: cropping and enlarging
    phrases: [I crop my pictures afterwards, enlarge to see details, blow up part of a photo, still sharp when enlarged,
      plenty of fine detail, prints for the wall, trim the image later, look closely at details back home]
    wants: [megapixels >= 20]
  huge_prints:
    label: very large prints
    phrases: [gallery-size prints, huge posters, billboard work, fine art printing, reproducing paintings,
      the most detail possible, exhibition prints, prints a metre wide]
    wants: [megapixels >= 40]
  image_quality:
    label: a clear step up in picture quality
    phrases: [much better than my phone, great image quality, professional looking photos, picture quality comes first,
      rich tones and depth, wide dynamic range, stunning pictures, a serious step up]
    wants: [sensor >= four_thirds]
  wide_scenes:
    label: wide scenes
    phrases: [sweeping landscapes, fit the whole room in, architecture and interiors, real estate listings, mountain vistas,
      I can't step back far enough, big scenery, cityscapes and skylines]
    wants: [wide_mm <= 24]
  close_ups:
    label: tiny subjects up close
    phrases: [insects and flowers, extreme close-ups, jewellery for my online shop, coins and stamps, painted miniatures,
      a few centimetres from the subject, water drops on petals, really tiny things]
    wants: [extras has macro]
  sharing:
    label: sharing straight away
    phrases: [send photos to my phone, easy sharing, post to Instagram right away, hate cables and card readers,
      beam clips to my mobile, show people the same day, upload without a computer, transfer pictures on the go,
      no messing with cables to get pictures off]
    wants: [wifi == true]
  beginner:
    label: keeping things simple
    phrases: [hopeless with technology, not a techie person,
      I'm a complete beginner, I'm not technical, no fuss, don't want to read a manual, my first camera,
      too many buttons confuse me, it should do the thinking, straightforward to operate, menus should be clear]
    wants: [controls >= simple]
  tapping:
    label: working it like a phone
    phrases: [tap where I want it sharp, works like my phone, swipe through pictures, tap from one object to another,
      change settings with a finger, pinch to enlarge, poke the screen to choose a subject, prefer tapping to buttons]
    wants: [extras has touchscreen]
  learning:
    label: learning the craft
    phrases: [taking a photography course, I want to learn properly, get off auto mode, set the exposure myself,
      full creative control, studying photography at college, experiment with shutter speeds, develop my files in Lightroom]
    wants: [extras has manual, extras has raw]
  days_away:
    label: long spells without charging
    phrases: [hate charging it every night, days away from a socket, it mustn't die halfway through, camping off grid,
      lasts a whole day of shooting, don't want to carry spares, hundreds of shots a day, nowhere to plug in,
      out all day with nowhere to recharge, no swapping batteries at lunchtime, mine goes flat by midday,
      a thousand shots in a day, a week trekking without power]
    wants: [battery_shots >= 450]
  bad_weather:
    label: bad weather
    phrases: [out in the rain, dusty places, snow and sleet, sea spray, I shoot in all weathers, it may get splashed,
      desert sand, drizzly hill walks]
    wants: [weather >= sealed]
  water_and_knocks:
    label: water and hard knocks
    phrases: [snorkelling, in the swimming pool, kayaking and rafting, pictures of fish on a reef, it will get dropped,
      my kids are rough with things, scuba diving, I'm clumsy, survive a building site]
    wants: [weather >= waterproof]
  hands_free:
    label: hands-free action
    phrases: [mount it on my helmet, film my mountain bike runs, first-person footage, strap it to my chest,
      record my ski runs, stick it on a surfboard, motorbike rides from my view, hands-free POV video]
    wants: [kind == action]
  prints_on_the_spot:
    label: prints on the spot
    phrases: [prints photos straight away, hand out pictures at a party, photos for a guest book, the picture pops out,
      little prints for my scrapbook, physical photos right there, keepsakes for guests to take home, no waiting for prints]
    wants: [kind == instant]

glossary:
  DSLR: {names: [slr, digital slr], explanation: "A digital single-lens reflex camera, whose mirror shows you the view through a lens that you can change."}
  mirrorless: {names: [compact system camera, csc], explanation: "A camera with changeable lenses and no mirror, so that you frame on a screen or in an electronic viewfinder."}
  bridge camera: {names: [superzoom], explanation: "A camera with a deep grip and a long zoom that doesn't come off."}
  premium compact: {names: [large-sensor compact], explanation: "A small camera with a built-in lens and a much larger sensor than an ordinary compact's."}
  prime lens: {names: [prime, fixed focal length], explanation: "A lens with one angle of view, so you move to change the framing."}
  pancake lens: {names: [pancake], explanation: "A lens so flat that it barely sticks out of the camera."}
  kit lens: {names: [kit zoom], explanation: "The general-purpose lens that is sold with a camera body."}
  optical zoom: {explanation: "Magnification by moving glass in the lens, which keeps the full resolution."}
  digital zoom: {explanation: "Magnification by cropping the picture, which loses detail."}
  focal length: {names: [mm], explanation: "A lens's figure in millimetres; low numbers take in more, and high ones bring things closer."}
  full-frame equivalent: {names: [35mm equivalent, equivalent focal length], explanation: "The focal length that would give the same view on a full-frame camera, used to compare cameras."}
  telephoto: {names: [tele], explanation: "A lens that makes distant things fill the picture."}
  wide-angle: {names: [wide angle, ultrawide], explanation: "A lens that takes in a broad view."}
  aperture: {names: [f-number, f-stop], explanation: "The opening in the lens, where a lower f-number means more light and a softer background."}
  shutter speed: {explanation: "How long the sensor is exposed for; short times freeze movement."}
  ISO: {names: [high iso], explanation: "A setting that brightens the picture in dim light, where high values show more grain."}
  image noise: {names: [noise, grain], explanation: "The speckle that appears in pictures taken with little light."}
  dynamic range: {explanation: "How much detail a camera holds in the brightest and darkest parts of one scene."}
  depth of field: {names: [dof], explanation: "How much of the scene, from near to far, looks sharp."}
  bokeh: {explanation: "The look of the blurred parts of a picture."}
  megapixel: {names: [mp, megapixels], explanation: "A million of the dots that make up a photo."}
  sensor: {names: [cmos, image sensor], explanation: "The chip that records the picture, where a larger one gathers more light."}
  1/2.3-inch: {explanation: "A sensor about 6 mm across, whose small size makes very long zooms practical."}
  1-inch sensor: {names: [type 1 sensor], explanation: "A sensor about 13 mm across, with four times the area of a basic compact's."}
  Four Thirds: {names: [micro four thirds, mft, m43], explanation: "A sensor format about 17 mm across, which keeps lenses small."}
  APS-C: {names: [crop sensor], explanation: "A sensor about 23 mm across, which balances quality, size and price."}
  full-frame: {names: [full frame], explanation: "A sensor as large as a frame of 35 mm film, at its best in dim light."}
  medium format: {explanation: "A sensor larger than full-frame, used for the finest detail."}
  OIS: {names: [optical stabilisation, optical stabilization], explanation: "Optical image stabilisation, which moves glass in the lens to cancel hand shake."}
  IBIS: {names: [in-body stabilisation, in-body stabilization], explanation: "In-body image stabilisation, which moves the sensor to cancel hand shake."}
  five-axis: {names: [5-axis], explanation: "Stabilisation that corrects tilting, turning, rolling and shifts both sideways and up and down."}
  EIS: {names: [digital stabilisation, digital stabilization], explanation: "Electronic image stabilisation, which steadies video by cropping and shifting each frame."}
  gimbal: {explanation: "A motorised handle that keeps a camera level as you move."}
  autofocus: {names: [af], explanation: "The system that makes the subject sharp for you."}
  phase detection: {names: [pdaf], explanation: "A way of focusing that measures how far the lens must move, so it follows movement well."}
  eye tracking: {names: [eye af], explanation: "Autofocus that finds a person's eye and keeps it sharp as they move."}
  face detection: {explanation: "Finds the faces in a scene and sets focus and brightness for them."}
  burst: {names: [burst mode, continuous shooting], explanation: "A rapid run of photos taken while the shutter button is held."}
  fps: {names: [frames per second], explanation: "Frames per second, the number of pictures taken each second."}
  viewfinder: {explanation: "An eyepiece that you look through to frame a picture."}
  EVF: {names: [electronic viewfinder], explanation: "An electronic viewfinder, a tiny display in the eyepiece that previews the finished picture."}
  OVF: {names: [optical viewfinder], explanation: "An optical viewfinder, which shows the scene itself through glass, with no delay."}
  LCD: {explanation: "A liquid-crystal display, the screen on the back of the camera."}
  vari-angle: {names: [articulating screen, flip screen], explanation: "A screen that swings out and turns, so that it can face forward."}
  vertical grip: {names: [portrait grip, dual grip], explanation: "A second handgrip and shutter button for holding the camera upright."}
  4K: {names: [uhd], explanation: "Video about 4,000 pixels wide, with four times the pixels of 1080p."}
  8K: {explanation: "Video about 8,000 pixels wide, with four times the pixels of 4K."}
  1080p: {names: [full hd], explanation: "Video of 1,920 by 1,080 pixels, enough for most everyday viewing."}
  720p: {explanation: "Video of 1,280 by 720 pixels, which looks soft on a large screen."}
  60p: {explanation: "Video at sixty frames a second, for smoother movement or half-speed playback."}
  log video: {names: [log profile, 10-bit], explanation: "Flat-looking footage that keeps more tones for adjusting colour later."}
  RAW: {names: [raw file], explanation: "A file of the sensor's unprocessed data, which leaves the most room for editing."}
  JPEG: {names: [jpg], explanation: "A compressed picture file that is ready to share."}
  macro: {explanation: "Focusing very near, so that tiny things fill the picture."}
  hot shoe: {explanation: "A bracket with contacts on top of the camera, for a flash or a microphone."}
  weather sealing: {names: [weather-sealed], explanation: "Gaskets that keep out rain and dust, though not enough for going under water."}
  SD card: {names: [memory card], explanation: "The removable card on which pictures are stored."}
  Wi-Fi: {names: [wifi], explanation: "A wireless link that a camera uses to send pictures to a phone."}
  NFC: {explanation: "Near-field communication, which pairs two devices when you touch them together."}
  GPS: {names: [geotagging], explanation: "Satellite positioning, which records where each picture was taken."}
  USB: {names: [usb-c], explanation: "The common socket for charging and for copying files to a computer."}
