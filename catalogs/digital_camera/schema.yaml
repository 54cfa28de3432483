label: Digital cameras
noun: camera
plural: cameras
names: [camera, cameras, digital camera, cam, digicam]
currency: USD
outside: [Canon, Nikon, Sony, Fujifilm, Fuji, Olympus, OM System, Panasonic, Lumix, Leica, Pentax, Ricoh, Samsung, Kodak,
  Sigma, Hasselblad, Casio, Minolta, Polaroid, Instax, GoPro, DJI, Osmo, Insta360, Akaso, Blackmagic, Tamron, Zeiss, EOS,
  PowerShot, Ixus, Coolpix, Cyber-shot, FinePix, Evolt, Zuiko, Nikkor, RX100, X100V, ZV-1, M50, G7X,
  Osmo Action, Kodak Printomatic, Zoemini, X100VI, X100, Fuji X100, Leica Q, Ricoh GR, GR III, G5X, LX100, LX10, ZV-E10,
  Osmo Pocket, PowerShot V10, Elph, Pixpro, Exilim, Lumix TZ, Lumix ZS, SX740, HX99, Olympus Tough, TG-6, TG-7, Ricoh WG,
  FinePix XP, P1000, P950, P900, SX70, FZ80, RX10, FZ1000, FZ2000, Canon Rebel, EOS Rebel, D3500, D5600, 2000D, 250D,
  Canon 5D, 5D Mark IV, D850, D750, 1DX, R50, Z50, a6000, a6100, a6400, Sony A7, A7 III, A7 IV, Canon R5, Canon R6,
  Nikon Z6, Lumix S5, X-T5, X-T4, OM-1, OM-5, Nikon Z9, Canon R3, Canon R1, Sony A1, Sony A9, BMPCC, FX3, FX30, GH5, GH6,
  GFX, Phase One]
lookalikes:
  an action camera:
    names: [GoPro, Insta360, Osmo, Osmo Action, Akaso, DJI]
    wants: [kind == action]
  an instant-print camera:
    names: [Polaroid, Instax, Kodak Printomatic, Zoemini]
    wants: [kind == instant]
  a premium compact with a prime lens and a viewfinder:
    names: [X100V, X100VI, X100, Fuji X100, Leica, Leica Q]
    wants: [kind == premium_compact, prime_lens == true, viewfinder != none]
  a pocket camera with a large sensor and a prime lens:
    names: [Ricoh GR, GR III, Ricoh]
    wants: [sensor >= aps_c, prime_lens == true, weight_g <= 320]
  a premium pocket camera with a zoom:
    names: [RX100, G7X, G5X, LX100, LX10]
    wants: [kind == premium_compact, prime_lens == false, weight_g <= 400]
  a small camera for filming yourself:
    names: [ZV-1, ZV-E10, Osmo Pocket, PowerShot V10]
    wants: [screen >= flip, video >= uhd, extras has mic_input, weight_g <= 500]
  a simple, inexpensive compact:
    names: [Ixus, Elph, Coolpix, Cyber-shot, PowerShot, FinePix, Pixpro, Exilim]
    wants: [kind == compact, controls >= simple, price <= 350]
  a pocket camera with a long zoom:
    names: [Lumix TZ, Lumix ZS, SX740, HX99]
    wants: [kind == compact, optical_zoom >= 20]
  a tough, waterproof compact:
    names: [Olympus Tough, TG-6, TG-7, Ricoh WG, FinePix XP]
    wants: [kind == rugged]
  a bridge camera with a huge zoom:
    names: [P1000, P950, P900, SX70, FZ80]
    wants: [kind == bridge, optical_zoom >= 50]
  a bridge camera with a larger sensor:
    names: [RX10, FZ1000, FZ2000]
    wants: [kind == bridge, sensor >= one_inch]
  a beginner's DSLR:
    names: [Canon Rebel, EOS Rebel, D3500, D5600, 2000D, 250D]
    wants: [kind == dslr, controls >= simple]
  a professional full-frame DSLR:
    names: [Canon 5D, 5D Mark IV, D850, D750, 1DX]
    wants: [kind == dslr, sensor >= full_frame]
  a beginner's mirrorless camera:
    names: [M50, R50, Z50, a6000, a6100, a6400]
    wants: [kind == mirrorless, controls >= simple, price <= 1000]
  a full-frame mirrorless camera:
    names: [Sony A7, A7 III, A7 IV, Canon R5, Canon R6, Nikon Z6, Lumix S5]
    wants: [kind == mirrorless, sensor == full_frame]
  a weather-sealed mirrorless camera with a mid-size sensor:
    names: [X-T5, X-T4, OM-1, OM-5, OM System]
    wants: [kind == mirrorless, weather >= sealed, "sensor in four_thirds, aps_c"]
  a flagship camera for sport and press work:
    names: [Nikon Z9, Canon R3, Canon R1, Sony A1, Sony A9]
    wants: [autofocus >= very_fast, sensor >= full_frame, extras has vertical_grip]
  a camera for serious filmmaking:
    names: [Blackmagic, BMPCC, FX3, FX30, GH5, GH6]
    wants: [interchangeable_lens == true, video >= uhd_60, extras has log, extras has mic_input]
  a medium-format camera:
    names: [Hasselblad, GFX, Phase One]
    wants: [sensor == medium_format]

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
    wanted: a price of {}
    wanted_high: something high-end
    wanted_low: a low price
    higher: costs more
    lower: is cheaper
    explanation: The price is what the camera costs with its lens, in US dollars.
    advice: Under $400 buys a simple snapshot camera, and $500 to $1,000 a good first mirrorless kit or long zoom. Professional kits cost $2,000 and up.
    ask_technical: What is your upper limit for the camera and lens together?
    ask_use: What would you be comfortable paying?
    importance: 3
  brand:
    type: choice
    label: Brand
    names: [brand, brands, manufacturer, maker]
    phrase: is made by {}
    wanted: a camera made by {}
    explanation: The brand is the company that makes the camera.
    advice: The brand matters most if you plan to buy more lenses, as they usually fit only one maker's cameras. Otherwise, choose by what the camera does.
    ask_technical: Do you favour a brand, or want to avoid one?
    ask_use: How much does the name on the front matter to you?
    importance: 1
  kind:
    type: choice
    label: Type
    defining: true
    names: [type of camera, kind of camera, sort of camera, style of camera, camera type, form factor, category]
    phrase: is a {}
    wanted: a {}
    explanation: The type is how a camera is built, which sets its size, its lens and what it is best at.
    advice: Choose a compact for your pocket, a bridge camera for a long zoom, or a mirrorless camera or DSLR for better pictures and a choice of lenses.
    means:
      compact: "which is the sort made for easy everyday snaps rather than serious work"
      premium_compact: "which is the sort that puts picture quality first in a smallish body"
      rugged: "which is the sort built for beaches, boats and being knocked about"
      bridge: "which is the all-in-one sort, with a proper grip and no lenses to buy"
      mirrorless: "which is the modern sort of system camera, with room to grow as you learn"
      dslr: "which is the traditional sort with a mirror inside, solid to hold but bulky"
      action: "which is the sort you wear or mount, rather than use for careful photos"
      instant: "so you get a small print on the spot, but keep paying for paper"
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
    wanted: a weight of {}
    wanted_high: something heavy
    wanted_low: something light
    higher: is heavier
    lower: is lighter
    explanation: The weight includes the lens, battery and card, and is also a fair guide to the camera's size.
    advice: Up to about 320 g fits a pocket, and up to 600 g travels easily. Much over 800 g gets tiring if you carry it all day.
    means:
      "0": "which is light enough to carry in a jacket pocket"
      "321": "which is easy to travel with, though a bit much for a pocket"
      "601": "which is fine to carry all day, though you'll know it's there"
      "801": "which can get tiring if you carry it all day"
      "1400": "which is a real load, so you'd want a good strap or bag"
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
    phrase_no: doesn't take other lenses
    wanted: interchangeable lenses
    explanation: An interchangeable lens comes off the camera, so that you can fit others for different jobs.
    advice: Choose interchangeable lenses if you expect to buy more as you learn. A built-in lens is simpler, and usually the cheapest way to get a long zoom.
    means:
      "yes": "so you can add others for different subjects, at extra cost"
      "no": "so there's nothing to swap, but you can't fit a different one later"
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
    wanted: a prime lens
    explanation: A prime lens has one angle of view and doesn't zoom, which tends to keep it small and sharp.
    advice: A prime suits street scenes and portraits, if you are happy to move your feet. For a mix of subjects, a zoom is handier.
    means:
      "yes": "so you move your feet rather than zoom to change the framing"
      "no": "so you can frame wider or tighter without moving from the spot"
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
    wanted: "{} optical zoom"
    wanted_high: a big zoom range
    wanted_low: a short zoom range
    higher: has a bigger zoom range
    lower: has a smaller zoom range
    explanation: Optical zoom is how many times the lens magnifies from its widest view to its tightest; 1x means that it doesn't zoom.
    advice: About 3x covers everyday pictures, and 10x is handy on holiday. To shoot both near and far with one lens, look for 15x or more.
    means:
      "0": "so the lens doesn't zoom, and you'd walk closer instead"
      "1.1": "which is enough to adjust the framing, but not to change it dramatically"
      "4": "which gives you a useful choice of wider and tighter shots"
      "10": "which is handy on holiday for picking out details from one spot"
      "15": "which covers both near and far subjects with the one lens"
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
    phrase: has a telephoto reach of {} (full-frame equivalent)
    wanted: a telephoto reach of {}
    wanted_high: a long telephoto reach
    wanted_low: a short telephoto reach
    higher: brings distant things closer
    lower: has less telephoto reach
    explanation: Telephoto reach is the lens's longest focal length in full-frame terms; the higher the figure, the closer it brings distant things.
    advice: About 70 to 100 mm is enough for people, and 200 mm for sport from the sidelines. Birds and distant wildlife need 600 mm or more.
    means:
      "0": "which suits things close by, but leaves anything distant looking small"
      "70": "which is enough for people, but not for sport or wildlife"
      "200": "which is enough for sport from the sidelines, but short for distant birds"
      "600": "which is enough to bring birds and distant wildlife close"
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
    wanted: a focal length of {} at the wide end
    wanted_high: a narrower view
    wanted_low: a wide-angle view
    higher: takes in a narrower view
    lower: takes in a wider view
    explanation: The widest view is the lens's shortest focal length in full-frame terms; a lower figure fits more into the picture.
    advice: For everyday scenes, 28 mm is wide enough. For rooms, buildings and sweeping landscapes, look for 24 mm or less.
    means:
      "0": "which takes in a huge view, though things at the edges look stretched"
      "21": "which is wide enough for rooms, buildings and sweeping landscapes"
      "25": "which is fine for everyday scenes, but a little tight in small rooms"
      "29": "so you'd need to step back for big groups and buildings"
      "60": "which is too narrow for rooms, groups or broad views"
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
    wanted: a {} sensor
    wanted_high: a large sensor
    wanted_low: a small sensor
    higher: has a larger sensor
    lower: has a smaller sensor
    explanation: Sensor size is how big the chip that records the picture is; a larger one gives cleaner pictures and softer backgrounds.
    advice: For a clear step up from a phone, choose Four Thirds or larger. Full-frame excels in the dark, while small sensors keep long zooms light and cheap.
    means:
      small: "which is fine in daylight, but no real step up from a phone's"
      one_inch: "which gives cleaner pictures than a basic compact's, though not a huge leap"
      four_thirds: "which is a clear step up from a phone's for picture quality"
      aps_c: "which gives much richer pictures than a phone, and is plenty for most people"
      full_frame: "which gathers lots of light and makes soft backgrounds easier to get"
      medium_format: "which records the finest tones and detail, more than most people need"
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
    wanted: a resolution of {}
    wanted_high: plenty of megapixels
    wanted_low: a modest resolution
    higher: has more megapixels
    lower: has fewer megapixels
    explanation: Resolution is how many million pixels a photo holds; more of them leave room for cropping and large prints.
    advice: For screens and ordinary prints, 12 to 16 MP is plenty. Choose 20 MP or more if you crop, and 40 MP or more for very large prints.
    means:
      "0": "which is fine for small prints and sharing, but not for enlarging"
      "12": "which is plenty for screens and ordinary prints, but not for heavy cropping"
      "20": "which leaves you room to crop or to make good-sized prints"
      "40": "which is enough for very large prints, though the files are big"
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
    wanted: an f-number of {}
    wanted_high: a modest aperture
    wanted_low: a wide aperture
    higher: has a dimmer lens
    lower: has a brighter lens
    explanation: The widest aperture (f-number) is how far the lens opens; a lower number lets in more light and blurs the background more.
    advice: In daylight, f/3.5 or f/4 is fine. For dim rooms or soft backgrounds, look for f/2.8 or lower, ideally with a large sensor.
    means:
      "0": "which lets in lots of light, a real help in dim places"
      "2.1": "which is bright enough to help in dim rooms"
      "2.9": "which is fine in daylight, but less help in dim rooms"
      "4.1": "which is on the dim side, so it's happiest in good light"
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
    wanted: "{} results in low light"
    wanted_high: clean pictures in low light
    wanted_low: a camera mainly for daylight
    higher: does better in low light
    lower: does less well in low light
    explanation: Low-light quality is how clean the pictures stay, and how much detail the shadows keep, when there is little light.
    advice: Fair is enough for cloud and shade, and good covers most rooms. You only need excellent for candlelight, gigs or streets at night.
    means:
      poor: "so pictures turn grainy indoors, and it's best kept for daylight"
      fair: "which is enough for cloud and shade, but grainy in dim rooms"
      good: "which covers most rooms, though candlelight would be a stretch"
      excellent: "so pictures stay clean even by candlelight or on streets at night"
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
    low: digital
    phrase: has {}
    wanted: "{}"
    wanted_high: strong stabilisation
    wanted_low: little or no stabilisation
    higher: has better stabilisation
    lower: does less to steady your shots
    explanation: Stabilisation counters the shake of your hands, so that photos come out sharper and video looks steadier.
    advice: Optical stabilisation is enough for handheld photos, even with a long zoom. Choose five-axis if you film while walking; on a tripod, you need none.
    means:
      none: "so you'd need steady hands, good light or a tripod"
      digital: "which steadies video, but does little for still photos"
      optical: "which is enough for handheld photos, though video can bob as you walk"
      five_axis: "which is the steadiest kind for handheld photos and for filming as you walk"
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
    wanted: "{} autofocus"
    wanted_high: quick autofocus
    wanted_low: basic autofocus
    higher: focuses faster
    lower: focuses more slowly
    explanation: Autofocus is how the camera makes a subject sharp for you; a faster system keeps up better when the subject moves.
    advice: Average is fine for scenery and posed pictures. Children, pets, birds and sport need fast autofocus, and very fast is for action that you can't afford to miss.
    means:
      slow: "which is fine for things that keep still, but misses anything moving"
      average: "which is fine for scenery and posed pictures, but can struggle with action"
      fast: "which keeps up with children, pets and most sport"
      very_fast: "which is what you want for action that you can't afford to miss"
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
    wanted: a start-up time of {}
    wanted_high: a leisurely start-up
    wanted_low: a quick start-up
    higher: takes longer to start up
    lower: starts up faster
    explanation: Start-up time is how long the camera takes from being switched on to taking its first picture.
    advice: For fleeting moments, look for 1.5 seconds or less. If your subjects will wait, two or three seconds won't bother you.
    means:
      "0": "so it's ready almost as soon as you've raised it"
      "1": "which is quick enough for most fleeting moments"
      "1.6": "which is fine for most pictures, but may lose you a fleeting one"
      "2.1": "which is a noticeable wait, so it suits subjects that stay put"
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
    wanted: a burst rate of {}
    wanted_high: fast bursts
    wanted_low: a modest burst rate
    higher: shoots faster bursts
    lower: shoots slower bursts
    explanation: The burst rate is how many photos the camera takes each second while you hold the shutter button down.
    advice: For everyday pictures, 3 to 5 frames a second is plenty. For sport and other split-second action, look for 8 or more.
    means:
      "0": "which is too slow for action, so you'd rely on your timing"
      "3": "which is plenty for everyday pictures, but a bit slow for sport"
      "8": "which is quick enough for sport and other split-second action"
      "15": "which gives you plenty of frames to choose from, even in very fast action"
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
    wanted: "{} video"
    wanted_high: sharp, detailed video
    wanted_low: basic video
    higher: records higher-quality video
    lower: records more basic video
    explanation: The video figure is the most detailed footage that the camera can record; 4K holds four times the pixels of 1080p.
    advice: For everyday clips, 1080p is enough. Choose 4K for big televisions or an online channel, and 4K 60p for serious filmmaking; few people need 8K.
    means:
      hd: "which is passable on a phone, but looks soft on a television"
      full_hd: "which is fine for everyday clips, but less crisp on a big television"
      uhd: "which looks crisp on a big television and suits an online channel"
      uhd_60: "which keeps fast movement smooth and can be slowed to half speed"
      uhd_8k: "which is more detail than most people need, and makes huge files"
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
    wanted: "{}"
    explanation: A viewfinder is an eyepiece for framing pictures; an optical one shows the scene itself, and an electronic one previews the result.
    advice: Get one if you often shoot in bright sun or with a long zoom. Indoors or for casual snaps, the screen alone is fine.
    means:
      none: "so you frame on the screen, which can be harder in bright sun"
      optical: "so you see the scene directly, even in bright sun, but without a preview"
      electronic: "so you can preview the picture at your eye, even in bright sun"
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
    more: [moving screen, movable screen, adjustable screen]
    low: fixed
    high: tilting
    phrase: has a {} screen
    wanted: a {} screen
    wanted_high: a screen that tilts or flips
    wanted_low: a fixed screen
    higher: has a more adjustable screen
    lower: has a less adjustable screen
    explanation: Screen movement is whether the rear screen stays fixed, tilts up and down, or flips forward to face you.
    advice: A tilting screen helps with low and high shots, and you need a flip-forward one to film yourself. Otherwise, a fixed screen is fine.
    means:
      fixed: "which is fine at eye level, but awkward for low or overhead shots"
      tilting: "which helps with low and high shots, but won't turn to face you"
      flip: "so you can see yourself while filming, and shoot from awkward angles"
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
    phrase: has a {} screen
    wanted: a screen size of {}
    wanted_high: a big screen
    wanted_low: a small screen
    higher: has a bigger screen
    lower: has a smaller screen
    explanation: Screen size is the distance across the rear screen from corner to corner.
    advice: Most cameras have a screen of about 3 inches, which is enough for framing and checking pictures. Only the smallest, near 2 inches, feel cramped.
    means:
      "0": "which is rather cramped for checking your pictures"
      "2.5": "which is a little small, but fine for framing a shot"
      "3": "which is the usual size, and enough for framing and checking pictures"
      "3.2": "which is roomy for a camera, and makes pictures easier to check"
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
    wanted: "{} on a charge"
    wanted_high: long battery life
    wanted_low: short battery life
    higher: lasts longer on a charge
    lower: runs down sooner
    explanation: Battery life is roughly how many photos the camera takes on one full charge; filming uses it up faster.
    advice: About 300 shots covers a casual day out. For a full day's shooting or a weekend without power, look for 450 or more.
    means:
      "0": "which won't last a busy outing, so plan on recharging often"
      "200": "which does for a few hours out, but a full day could be tight"
      "300": "which covers a casual day out, but not a weekend without power"
      "450": "which is enough for a full day's shooting or a weekend without power"
      "900": "which could last you several days between charges"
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
    wanted: a camera that is {}
    wanted_high: good weather protection
    wanted_low: little or no weather protection
    higher: is better protected from the weather
    lower: is less well protected from the weather
    explanation: Weather protection is how well the camera keeps out water and dust, from none at all to being fully waterproof.
    advice: An unsealed camera is fine in dry weather. Choose a weather-sealed one if you keep shooting in rain or dust, and a waterproof one for swimming or rough handling.
    means:
      none: "so it's fine in dry weather, but needs keeping out of the rain"
      sealed: "so it copes with rain and dust, but can't go under water"
      waterproof: "so you can take it swimming, and it should survive the odd drop"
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
    wanted: "{} menus and controls"
    wanted_high: something easy to use
    wanted_low: advanced controls
    higher: is easier to use
    lower: takes more learning
    explanation: Ease of use is how quickly a newcomer can find their way around the buttons and menus.
    advice: Choose simple controls if you are new to cameras or just want to point and shoot. Complex ones give more options, but take weeks to learn.
    means:
      complex: "which give you lots of options, but take weeks to learn"
      moderate: "which take a little learning, though most people soon find their way"
      simple: "so a beginner can get going without studying the manual"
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
    wanted: built-in Wi-Fi
    explanation: Wi-Fi and Bluetooth send photos and clips to your phone without a cable, and let the phone act as a remote control.
    advice: It is worth having if you like to share pictures the same day. If you copy them to a computer anyway, you can do without.
    means:
      "yes": "so you can share them the same day without a cable or computer"
      "no": "so you'd copy pictures off with a cable or a card reader"
    ask_technical: Do you need Wi-Fi or Bluetooth?
    ask_use: How will you get pictures off the camera, and how soon?
    importance: 2
  extras:
    type: set
    label: Features
    names: [extras, extra features, other features]
    phrase: has {}
    phrase_no: doesn't have {}
    wanted: "{}"
    explanation: Features are the smaller things that help with particular kinds of shooting, such as a flash, a touchscreen or a microphone input.
    advice: Pick only what your pictures call for, such as face detection for people, a microphone input for video or two card slots for paid work.
    means:
      touchscreen: "so you can tap to focus and swipe through pictures as on a phone"
      face_detection: "so it focuses on the people rather than the wall behind them"
      eye_tracking: "which helps keep a person's eyes sharp as they move about"
      animal_tracking: "which helps keep pets and wildlife in focus as they move"
      dual_slots: "so a second card can keep a backup or take over when one fills"
      vertical_grip: "so you can hold it on end without twisting your wrist"
      bright_screen: "so you can frame and check pictures outdoors without shading it"
      macro: "so tiny things like insects and shells can fill the picture"
      manual: "so you can choose the aperture and shutter speed yourself"
      raw: "which leaves the most room for editing, though the files need processing"
      flash: "which can light up a nearby face, though it won't reach far"
      hot_shoe: "so you can clip a separate flash or other accessory on top"
      mic_input: "so you can plug in a separate microphone for clearer sound"
      slow_motion: "so you can play quick action back slowly and see it unfold"
      log: "which is useful only if you plan to adjust the colours afterwards"
      webcam: "so you can plug it into a computer for calls and streaming"
      usb_charging: "so you can top it up from a phone charger or power bank"
      gps: "so each picture records where it was taken"
      editing: "so you can crop or brighten pictures without a computer"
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
  colours:
    type: set
    label: Colours sold
    incidental: true
    names: [colour, colours, color, colors, body colour, body color, colour options, color options, colourway, colorway]
    phrase: comes in {}
    phrase_no: doesn't come in {}
    wanted: "{}"
    explanation: The colours sold are the colours that you can order the camera's body in.
    advice: The body's colour makes no difference to the pictures. Black draws the least attention, while a bright colour is easier to find if you drop it outdoors.
    ask_technical: Is there a body colour that you want, or one to avoid?
    ask_use: Would you like the camera to blend in or stand out?
    importance: 1
    values:
      black: {label: black, names: [jet black, matt black, matte black]}
      white: {label: white, names: [off-white, ivory, pearl white]}
      grey: {label: grey, names: [gray, graphite, charcoal, gunmetal]}
      silver: {label: silver, names: [silvery, chrome]}
      blue: {label: blue, names: [sky blue, royal blue, cobalt]}
      navy: {label: navy, names: [navy blue, dark blue, midnight blue]}
      teal: {label: teal, names: [turquoise, aqua, cyan]}
      green: {label: green, names: [olive, olive green, mint, mint green]}
      red: {label: red, names: [crimson, scarlet, burgundy, maroon]}
      orange: {label: orange, names: [burnt orange, amber, tangerine]}
      yellow: {label: yellow, names: [mustard, lemon yellow, neon yellow]}
      pink: {label: pink, names: [hot pink, pastel pink, fuchsia, magenta]}
      purple: {label: purple, names: [violet, lilac, mauve]}
      brown: {label: brown, names: [tan, bronze, chocolate brown]}
      beige: {label: beige, names: [cream, taupe, khaki]}
      gold: {label: gold, names: [rose gold, champagne gold]}
  rating:
    type: number
    label: Customer rating
    incidental: true
    unit: stars
    better: higher
    more: [well reviewed, better reviewed, best reviewed, highly rated, better rated, best rated, top rated, highest rated]
    less: [poorly reviewed, badly reviewed, poorly rated, worst rated, lowest rated]
    unit_names: [star, stars]
    low: 4.0
    high: 4.4
    names: [rating, ratings, reviews, customer reviews, user reviews, review score, star rating]
    phrase: is rated {} by customers
    wanted: a customer rating of {}
    wanted_high: good reviews
    wanted_low: a low customer rating
    higher: gets better reviews
    lower: gets poorer reviews
    explanation: The customer rating is the average score that buyers have given the camera, out of five stars.
    advice: Four stars or more means that most buyers are pleased. Let the rating settle a tie, since it can't tell you whether a camera suits your subjects.
    ask_technical: Is there a customer rating that it has to reach?
    ask_use: How much do you go by what other buyers say?
    importance: 1
  in_box:
    type: set
    label: In the box
    incidental: true
    names: [in the box, box contents, in the package, package contents, included accessories, freebies]
    phrase: comes with {}
    phrase_no: doesn't come with {}
    wanted: "{}"
    explanation: In the box means the accessories packed with the camera besides its lens and battery, such as a strap, a charger or a case.
    advice: Most cameras come without a memory card, so allow for one. Straps and cases are easy to buy later, so don't let them decide it.
    ask_technical: Is there an accessory that has to come with it?
    ask_use: Which accessories would you rather not buy separately?
    importance: 1
    values:
      neck_strap: {label: a neck strap, names: [shoulder strap, camera strap]}
      wrist_strap: {label: a wrist strap, names: [hand strap, lanyard]}
      charger: {label: a mains charger, names: [wall charger, battery charger, charger included, included charger,
        comes with a charger, come with a charger]}
      cable: {label: a data cable, names: [data lead, cable included, comes with a cable, come with a cable]}
      spare_battery: {label: a spare battery, names: [extra battery, second battery]}
      case: {label: a carry case, names: [carrying case, camera case, soft case, pouch]}
      card: {label: a starter memory card, names: [memory card included, SD card included, free memory card,
        comes with a memory card, come with a memory card, comes with an SD card, come with an SD card]}
      hood: {label: a lens hood, names: [lens shade]}
      mounts: {label: a mounting kit, names: [adhesive mounts, sticky mounts, mounting bracket]}

needs:
  distant_wildlife:
    label: distant wildlife
    phrases: [I photograph birds, birdwatching at a nature reserve, wildlife photography, the animals are far away,
      going on safari, I can't get near my subjects, pictures of things in the distance, documenting bird species,
      deer on the far side of a field, I like birding, animals are just specks in my pictures]
    wants: [reach_mm >= 600]
    why: Wild animals rarely let you near, so it takes a very long lens to make them more than specks.
  near_and_far:
    label: subjects both near and far
    wanted: a wide zoom range
    phrases: [subjects both close and far away, shots at every distance, from the whole scene to one detail,
      wide view then close in quickly, one lens that covers everything, some things are nearby and others distant,
      landscapes one minute and faraway details the next, a do-it-all range]
    wants: [optical_zoom >= 15]
    why: A big zoom range takes you from the whole scene to a distant detail without moving or changing lenses.
  moving_subjects:
    label: subjects on the move
    phrases: [birds in flight, they never keep still, my subjects move quickly, catching rapid movement, avoid motion blur,
      my dog running around, toddlers who won't sit still, moving things come out blurry, locks on straight away,
      animals that dart about, my toddler won't sit still, the dog is always a blur]
    wants: [autofocus >= fast]
    why: A moving subject soon slips out of focus, so the camera has to lock on quickly and keep up.
  sports:
    label: sports
    phrases: [shooting football matches, sports photography, my kid's games from the sidelines, motor racing,
      athletes at full speed, planes at air shows, surfers from the beach, action on the pitch,
      my son's football games, action shots from the sidelines]
    wants: [autofocus >= fast, burst_fps >= 8, reach_mm >= 200]
    why: Play is quick and some way off, so you need to get close, keep it sharp and take several frames.
  split_second:
    label: split-second moments
    wanted: fast bursts
    phrases: [catch a split-second moment, lots of shots in a row, pick the best frame from a sequence,
      freeze a splash in mid-air, capture steam and pan flips, hold the button and keep firing,
      the peak of a jump, several pictures in quick succession]
    wants: [burst_fps >= 8]
    why: A quick run of frames gives you a far better chance of catching the exact instant than a single press.
  ready_quickly:
    label: spur-of-the-moment shots
    wanted: a quick start and quick focus
    phrases: [ready to shoot quickly, I don't want to miss the moment, hate waiting for it to switch on, spontaneous shots,
      a fast and responsive camera, quick capture, grab it and shoot, no lag, it has to work fast]
    wants: [startup_s <= 1.5, autofocus >= fast]
    why: The moment can pass while a camera wakes up or hunts for focus, so both have to be quick.
  handheld:
    label: shooting handheld
    wanted: steady pictures without a tripod
    phrases: [I can't use a tripod, mostly shooting handheld, my hands shake, no tripod with me, hate lugging a tripod,
      standing on uneven ground, nothing to rest it on, blur from camera shake, it's windy where I shoot,
      my hands tremble, shaky hands blur my shots, not lugging a tripod]
    wants: [stabilisation >= optical]
    why: Even steady hands tremble a little, and stabilisation cancels that before it blurs the picture.
  smooth_footage:
    label: smooth handheld footage
    wanted: smooth handheld footage
    phrases: [smooth video without a gimbal, steady handheld clips, filming while I walk, my footage is always shaky,
      I don't want to buy a gimbal, no wobble in my videos, moving around as I record, handheld video that looks smooth]
    wants: [stabilisation >= five_axis]
    why: Walking rocks a camera in every direction, and five-axis stabilisation corrects the most kinds of movement.
  upright_shots:
    label: upright shots
    phrases: [comfortable when held upright, I shoot a lot vertically, framing tall subjects, portrait orientation all day,
      as comfy vertical as horizontal, turning it sideways hurts my wrist, tall things like tree trunks,
      easy to hold either way round]
    wants: [extras has vertical_grip]
    why: A second grip and shutter button let you turn the camera on end without twisting your wrist.
  one_lens:
    label: sticking to one lens
    wanted: a built-in lens
    phrases: [no fiddling with lenses, I don't want a bag of lenses, hate swapping glass in the field, just one lens,
      everything in a single unit, a lens that stays on, no extra equipment to carry, nothing to attach or take off]
    wants: [interchangeable_lens == false]
    why: With a built-in lens there is nothing extra to carry, and no shot gets missed while you swap.
  growing_kit:
    label: building up a lens collection
    phrases: [I want to add lenses later, a system I can grow into, try different lenses, upgrade the glass over time,
      borrow lenses from friends, a different lens for each job, build up a kit, use my vintage lenses]
    wants: [interchangeable_lens == true]
    why: When the lens comes off, you can add others for new subjects without replacing the camera.
  one_view:
    label: shooting without zooming
    phrases: [I zoom with my feet, one angle of view is enough, I'd rather walk closer than zoom, a little flat lens,
      a lens that barely sticks out, I like the discipline of one view, a simple lens with no zooming, the classic 35mm look]
    wants: [prime_lens == true]
    why: A prime lens always shows the same view, so you learn to see your pictures before you raise the camera.
  travel:
    label: travelling light
    wanted: something light enough for travelling
    phrases: [a camera for travelling, to take on trips, I pack light, holidays and city breaks, hand luggage only,
      backpacking abroad, sightseeing on foot, vacation photos, fits in a small bag]
    wants: [weight_g <= 600]
    why: A light camera takes little room in your luggage and is less likely to be left at the hotel.
  all_day_carry:
    label: carrying around all day
    wanted: something light enough to carry all day
    phrases: [easy to carry all day, I walk a lot, won't hurt my neck, in my hands for hours, long hikes with it,
      don't want to be weighed down, my arms get tired, comfortable to carry around]
    wants: [weight_g <= 800]
    why: A camera that feels fine for a minute can make your neck and arms ache after several hours.
  pocket:
    label: slipping into a pocket
    wanted: something pocket-sized
    phrases: [fits in my pocket, pocketable, slips into a purse, pocket sized, no camera bag at all, goes in my jeans,
      about as big as a phone, tucks into a clutch]
    wants: [weight_g <= 320]
    why: Weight is a good guide to size, and only the lightest cameras slip into a pocket.
  street:
    label: street photography
    phrases: [street photography, street scenes, candid shots of passers-by, everyday city life, something discreet,
      people shouldn't notice the camera, wandering town for pictures, unposed moments in public]
    wants: [weight_g <= 600, autofocus >= fast]
    why: A small camera draws less attention, and quick focusing catches people before they pass.
  indoors:
    label: shooting indoors
    wanted: good pictures indoors
    phrases: [mostly shooting indoors, dim rooms, shadows should keep their detail, my indoor pictures are grainy,
      clean results inside, restaurants in the evening, museums that ban flash, dark areas turn solid black,
      my kitchen is badly lit]
    wants: [low_light >= good]
    why: Rooms are much dimmer than they look, and a weaker camera turns them grainy and loses the shadows.
  changing_light:
    label: changing light
    wanted: decent pictures as the light changes
    phrases: [the light keeps changing, different times of day, sunny one minute and cloudy the next, overcast days,
      in and out of shade, all kinds of lighting, under trees and in the open, from morning until late afternoon]
    wants: [low_light >= fair]
    why: Cloud and shade cut the light sharply, so the camera needs something in reserve beyond sunny days.
  darkness:
    label: very dark places
    wanted: good pictures in the dark
    phrases: [gigs in dark clubs, city streets at night, candlelit rooms, shooting after dark, night photography,
      almost no light at all, dark churches, theatre performances]
    wants: [low_light >= excellent]
    why: With so little light, the camera has to brighten the picture enormously, and only the best stay clean.
  night_sky:
    label: the night sky
    phrases: [astrophotography, the Milky Way, pictures of stars, northern lights, star trails, meteor showers,
      the sky at night, long exposures of the aurora]
    wants: [low_light >= good, extras has manual, wide_mm <= 28]
    why: Stars are faint and spread across the sky, so you need a wide view, clean results and long exposures set by hand.
  bright_sun:
    label: framing in bright sun
    wanted: a viewfinder
    phrases: [shooting in bright sun, I like holding it to my eye, something to look through, framing in harsh sunlight,
      the sun washes everything out, composing at midday, hate squinting to frame a shot, very sunny places]
    wants: ["viewfinder in optical, electronic"]
    why: Sunlight washes out a screen, while a viewfinder stays clear because your eye shuts out the glare.
  screen_outdoors:
    label: seeing the screen outdoors
    phrases: [screen easy to see outside, display readable in daylight, no glare on the screen, hate reflections on the display,
      screen stays visible outdoors, checking pictures in sunshine, my phone's screen is too dim outside, a clear screen in the open]
    wants: [extras has bright_screen]
    why: An ordinary screen fades in daylight, so it takes a brighter one to frame and check pictures outside.
  exposure_preview:
    label: previewing shots at eye level
    wanted: an electronic viewfinder
    phrases: [see the exposure before I shoot, what I see is what I get, film with it at my eye, review shots through the eyepiece,
      preview my settings at eye level, no guessing how bright it'll be, a live preview when I look through, playback at my eye]
    wants: [viewfinder == electronic]
    why: An electronic viewfinder shows the picture as it will be recorded, so you can correct it before you shoot.
  odd_angles:
    label: low and overhead shots
    wanted: a screen that tilts or flips
    phrases: [camera held down low or overhead, shooting over a crowd, ground-level shots, framing from the rear screen,
      unusual angles, shooting from the hip, I don't want to kneel down, overhead shots of a table, above my head]
    wants: [screen >= tilting]
    why: A screen that tilts lets you see the picture with the camera at your feet or above your head.
  filming_yourself:
    label: filming yourself
    phrases: [I record myself, self-recording, see myself while filming, taking selfies, talking to the camera,
      nobody is behind the camera, check that I'm in frame, turn it to face me, vlogging]
    wants: [screen >= flip, extras has face_detection]
    why: You need to see yourself from in front, and the camera has to find your face with nobody behind it.
  online_video:
    label: online videos
    phrases: [videos for my YouTube channel, I'm a content creator, making short videos, clips for a cooking blog,
      filming tutorials, TikToks and reels, product review videos, I run a small channel, recipe videos]
    wants: [video >= uhd, screen >= flip]
    why: Detailed footage looks good on any screen, and a flip-forward display lets you check the shot while you present.
  crisp_video:
    label: detailed video
    wanted: detailed video
    phrases: [really sharp video, footage for a big TV, high quality video, crop into my footage when editing,
      crisp detailed clips, video matters as much as photos, future-proof recordings, top picture quality when filming]
    wants: [video >= uhd]
    why: The extra pixels keep footage crisp on a big television and leave room to crop when you edit.
  casual_video:
    label: everyday clips
    phrases: [the odd video clip, clean dependable footage, home movies, basic video is enough, a few clips as well,
      photos and some video, nothing cinematic just reliable video, recording the school play]
    wants: [video >= full_hd]
    why: Everyday clips only need to look clear on a phone or television, and they take up less space that way.
  filmmaking:
    label: filmmaking
    phrases: [making short films, I colour grade my footage, documentary work, video for paying clients, shooting music videos,
      film school projects, professional videography, commercials and promos]
    wants: [video >= uhd_60, extras has log, extras has mic_input]
    why: Serious films call for footage that you can slow down and recolour, and for sound from a proper microphone.
  good_sound:
    label: recording clear sound
    phrases: [recording interviews, good audio matters, my voice must be clear, hate wind noise, filming a podcast,
      recording myself singing, plug in a lavalier, better sound on my videos]
    wants: [extras has mic_input]
    why: Built-in microphones pick up wind and echo, while a plug-in one can sit close to the speaker.
  streaming:
    label: streaming
    phrases: [live streaming, streaming on Twitch, look better on video calls, teaching classes online,
      plug it into my computer for meetings, going live from my desk, hosting webinars, broadcasting my gaming]
    wants: [extras has webcam]
    why: A webcam mode sends live video straight to your computer over USB, with no extra hardware.
  groups:
    label: family and group photos
    phrases: [group shots, everyone's face should be sharp, family photos, pictures of friends together,
      it focuses on the wall instead of people, sharp faces without fuss, photos of people, family gatherings]
    wants: [extras has face_detection]
    why: Face detection makes the camera focus on the people instead of the wall behind them.
  stay_sharp:
    label: keeping a person in focus
    phrases: [keeps me in focus as I move, follows my face, locks on to eyes, focus drifts off me when I present,
      the eyes have to be pin sharp, follows a person around the frame, stays on my face while I talk, no hunting when I lean in]
    wants: [extras has eye_tracking]
    why: Eye tracking follows a person's eye as they move, so the focus stays where viewers look first.
  portraits:
    label: portraits with soft backgrounds
    phrases: [blurry backgrounds, portrait sessions, creamy bokeh, make the subject stand out, headshots,
      shallow depth of field, soft background behind people, that dreamy out-of-focus look]
    wants: [sensor >= four_thirds, aperture <= 2.8]
    why: A large sensor and a wide aperture together keep the face sharp while the background melts away.
  paid_events:
    label: weddings and paid events
    phrases: [I shoot weddings, paid event work, I'm a professional photographer, clients depend on my pictures,
      covering ceremonies and receptions, photography is my job, corporate events, starting a photography business]
    wants: [extras has dual_slots, low_light >= good, interchangeable_lens == true]
    why: The day can't be repeated, so you need a backup of every shot, clean pictures indoors and a choice of lenses.
  full_card:
    label: coping with a full or failed card
    phrases: [not stuck when a card fills up, I run out of space, a backup of every shot, worried about a card failing,
      my SD card is always full, can't afford to lose photos, somewhere for pictures to overflow, spare room for more photos]
    wants: [extras has dual_slots]
    why: A second card can take over when the first fills up, or keep a copy in case one fails.
  cropping:
    label: cropping and enlarging
    wanted: enough detail to crop
    phrases: [I crop my pictures afterwards, enlarge to see details, blow up part of a photo, still sharp when enlarged,
      plenty of fine detail, prints for the wall, trim the image later, look closely at details back home]
    wants: [megapixels >= 20]
    why: Cropping throws pixels away, so you need enough to start with for the rest to stay sharp.
  huge_prints:
    label: very large prints
    phrases: [gallery-size prints, huge posters, billboard work, fine art printing, reproducing paintings,
      the most detail possible, exhibition prints, prints a metre wide]
    wants: [megapixels >= 40]
    why: A big print spreads the pixels thinly, so it takes a great many to look sharp up close.
  image_quality:
    label: better pictures than a phone's
    wanted: better pictures than a phone's
    phrases: [much better than my phone, great image quality, professional looking photos, picture quality comes first,
      rich tones and depth, wide dynamic range, stunning pictures, a serious step up]
    wants: [sensor >= four_thirds]
    why: A sensor much larger than a phone's gathers more light, which gives richer tones and finer detail.
  wide_scenes:
    label: wide scenes
    phrases: [sweeping landscapes, fit the whole room in, architecture and interiors, real estate listings, mountain vistas,
      I can't step back far enough, big scenery, cityscapes and skylines]
    wants: [wide_mm <= 24]
    why: A wide-angle lens fits in a whole room or view when you can't step any further back.
  close_ups:
    label: close-ups of tiny things
    phrases: [insects and flowers, extreme close-ups, jewellery for my online shop, coins and stamps, painted miniatures,
      a few centimetres from the subject, water drops on petals, really tiny things]
    wants: [extras has macro]
    why: Ordinary lenses can't focus near enough for a tiny subject to fill the picture.
  sharing:
    label: sharing pictures straight away
    phrases: [send photos to my phone, easy sharing, post to Instagram right away, hate cables and card readers,
      beam clips to my mobile, show people the same day, upload without a computer, transfer pictures on the go,
      no messing with cables to get pictures off]
    wants: [wifi == true]
    why: A wireless link puts pictures on your phone in moments, with no cable or computer.
  beginner:
    label: keeping things simple
    wanted: something simple to use
    phrases: [hopeless with technology, not a techie person,
      I'm a complete beginner, I'm not technical, no fuss, don't want to read a manual, my first camera,
      too many buttons confuse me, it should do the thinking, straightforward to operate, menus should be clear]
    wants: [controls >= simple]
    why: Clear menus and few buttons let you start taking good pictures without studying the manual.
  tapping:
    label: phone-style tapping and swiping
    phrases: [tap where I want it sharp, works like my phone, swipe through pictures, tap from one object to another,
      change settings with a finger, pinch to enlarge, poke the screen to choose a subject, prefer tapping to buttons]
    wants: [extras has touchscreen]
    why: A touchscreen lets you tap to focus and swipe through pictures, just as you do on a phone.
  learning:
    label: learning the craft
    phrases: [taking a photography course, I want to learn properly, get off auto mode, set the exposure myself,
      full creative control, studying photography at college, experiment with shutter speeds, develop my files in Lightroom]
    wants: [extras has manual, extras has raw]
    why: Setting the exposure yourself teaches you how it works, and RAW files give you the most to practise editing on.
  days_away:
    label: long spells between charges
    wanted: long battery life
    phrases: [hate charging it every night, days away from a socket, it mustn't die halfway through, camping off grid,
      lasts a whole day of shooting, don't want to carry spares, hundreds of shots a day, nowhere to plug in,
      out all day with nowhere to recharge, no swapping batteries at lunchtime, mine goes flat by midday,
      a thousand shots in a day, a week trekking without power]
    wants: [battery_shots >= 450]
    why: With nowhere to recharge, one battery has to see you through every picture that you take.
  bad_weather:
    label: bad weather
    phrases: [out in the rain, dusty places, snow and sleet, sea spray, I shoot in all weathers, it may get splashed,
      desert sand, drizzly hill walks]
    wants: [weather >= sealed]
    why: Seals keep rain and dust out of the electronics, so you can carry on shooting when the weather turns.
  water_and_knocks:
    label: swimming and rough handling
    phrases: [snorkelling, in the swimming pool, kayaking and rafting, pictures of fish on a reef, it will get dropped,
      my kids are rough with things, scuba diving, I'm clumsy, survive a building site]
    wants: [weather >= waterproof]
    why: Weather seals only stop splashes, so swimming and hard falls call for a watertight, shockproof body.
  hands_free:
    label: hands-free action shots
    phrases: [mount it on my helmet, film my mountain bike runs, first-person footage, strap it to my chest,
      record my ski runs, stick it on a surfboard, motorbike rides from my view, hands-free POV video]
    wants: [kind == action]
    why: Action cameras are tiny and tough, with a very wide view, so you can strap one on and forget it.
  prints_on_the_spot:
    label: printing photos on the spot
    phrases: [prints photos straight away, hand out pictures at a party, photos for a guest book, the picture pops out,
      little prints for my scrapbook, physical photos right there, keepsakes for guests to take home, no waiting for prints]
    wants: [kind == instant]
    why: An instant-print camera has its own printer, so you can hand over a picture within moments.

glossary:
  DSLR: {names: [slr, digital slr], explanation: "A DSLR uses a mirror to show you the view through its lens, which you can change. It is bulkier than a mirrorless camera, but its battery usually lasts longer."}
  mirrorless: {names: [compact system camera, csc], explanation: "A mirrorless camera takes different lenses but has no mirror, so you frame on a screen or in an electronic viewfinder. It is usually smaller than a DSLR."}
  bridge camera: {names: [superzoom], explanation: "A bridge camera has a deep grip and a long zoom that doesn't come off. It is an affordable way to photograph distant things."}
  premium compact: {names: [large-sensor compact], explanation: "A premium compact is a small camera with a built-in lens and a much larger sensor than an ordinary compact's, so its pictures are far better."}
  prime lens: {names: [prime, fixed focal length], explanation: "A prime lens has one fixed angle of view, so you move to change the framing. In return, it is usually small, sharp and bright."}
  pancake lens: {names: [pancake], explanation: "A pancake lens is so flat that it barely sticks out of the camera, which makes the whole thing easier to pack."}
  kit lens: {names: [kit zoom], explanation: "A kit lens is the general-purpose lens sold with a camera body. It is usually a short zoom that is fine for everyday pictures."}
  optical zoom: {explanation: "Optical zoom magnifies by moving glass in the lens, so you get closer without losing any detail."}
  digital zoom: {explanation: "Digital zoom just crops the picture and enlarges what is left, so it loses detail. Go by the optical zoom when you compare cameras."}
  focal length: {names: [mm], explanation: "Focal length is the figure in millimetres that tells you a lens's view. Low numbers take in more, and high ones bring things closer."}
  full-frame equivalent: {names: [35mm equivalent, equivalent focal length], explanation: "The full-frame equivalent is the focal length that would give the same view on a full-frame camera. It lets you compare lenses across different sensor sizes."}
  telephoto: {names: [tele], explanation: "A telephoto lens makes distant things fill the picture, which suits sport and wildlife."}
  wide-angle: {names: [wide angle, ultrawide], explanation: "A wide-angle lens takes in a broad view, which suits landscapes, buildings and small rooms."}
  aperture: {names: [f-number, f-stop], explanation: "The aperture is the opening in the lens, given as an f-number. A lower number means more light and a softer background."}
  shutter speed: {explanation: "Shutter speed is how long the camera lets light in for each picture. Short times freeze movement, while long ones blur it."}
  ISO: {names: [high iso], explanation: "ISO is a setting that brightens the picture in dim light. High values add grain, especially on cameras with small sensors."}
  image noise: {names: [noise, grain], explanation: "Image noise is the grainy speckle in pictures taken with little light. Larger sensors show less of it."}
  dynamic range: {explanation: "Dynamic range is how much detail a camera holds in the brightest and darkest parts of one scene. More of it helps with sunsets and deep shadows."}
  depth of field: {names: [dof], explanation: "Depth of field is how much of the scene, from near to far, looks sharp. When it is shallow, your subject stands out against a blurred background."}
  bokeh: {explanation: "Bokeh is the look of the blurred parts of a picture. A wide aperture and a large sensor give you more of that blur."}
  megapixel: {names: [mp, megapixels], explanation: "A megapixel is a million of the dots that make up a photo. More of them help with cropping and big prints, but don't guarantee better pictures."}
  sensor: {names: [cmos, image sensor], explanation: "The sensor is the chip that records the picture. A larger one gathers more light, so photos look cleaner, especially indoors."}
  1/2.3-inch: {explanation: "A 1/2.3-inch sensor is only about 6 mm across. It makes very long zooms practical, but pictures turn grainy in dim light."}
  1-inch sensor: {names: [type 1 sensor], explanation: "A 1-inch sensor is about 13 mm across, with four times the area of a basic compact's. It gives cleaner pictures while keeping the camera small."}
  Four Thirds: {names: [micro four thirds, mft, m43], explanation: "Four Thirds is a sensor size about 17 mm across. It is a clear step up from a phone's, and keeps lenses fairly small."}
  APS-C: {names: [crop sensor], explanation: "APS-C is a mid-size sensor about 23 mm across. For most people, it is a good balance of picture quality, size and price."}
  full-frame: {names: [full frame], explanation: "A full-frame sensor is as large as a frame of 35 mm film. It excels in dim light, but makes cameras and lenses bigger and dearer."}
  medium format: {explanation: "Medium format means a sensor even larger than full-frame. It records the finest detail, but the cameras are slower and very expensive."}
  OIS: {names: [optical stabilisation, optical stabilization], explanation: "OIS, or optical image stabilisation, moves glass in the lens to cancel hand shake. It helps most when you zoom in or the light is dim."}
  IBIS: {names: [in-body stabilisation, in-body stabilization], explanation: "IBIS, or in-body image stabilisation, moves the sensor to cancel hand shake, so it works with any lens that you fit."}
  five-axis: {names: [5-axis], explanation: "Five-axis stabilisation corrects tilting, turning and rolling, as well as shifts sideways and up and down. It is the steadiest kind for handheld photos and video."}
  EIS: {names: [digital stabilisation, digital stabilization], explanation: "EIS, or electronic image stabilisation, steadies video by cropping and shifting each frame. It does little for still photos."}
  gimbal: {explanation: "A gimbal is a motorised handle that keeps a camera level as you move, so that footage glides. Good stabilisation can save you from needing one."}
  autofocus: {names: [af], explanation: "Autofocus is the system that makes the subject sharp for you. The faster it is, the fewer pictures of moving things come out blurred."}
  phase detection: {names: [pdaf], explanation: "Phase detection is a way of focusing that measures just how far the lens must move, so it follows movement well without hunting."}
  eye tracking: {names: [eye af], explanation: "Eye tracking is autofocus that finds a person's eye and keeps it sharp as they move. It helps with portraits and filming yourself."}
  face detection: {explanation: "Face detection finds the faces in a scene and sets the focus and brightness for them, so that people come out sharp."}
  burst: {names: [burst mode, continuous shooting], explanation: "A burst is a rapid run of photos taken while you hold the shutter button, so that you can pick the best one afterwards."}
  fps: {names: [frames per second], explanation: "FPS stands for frames per second, the number of pictures taken each second. More means a better chance of catching the moment, or smoother video."}
  viewfinder: {explanation: "A viewfinder is an eyepiece that you look through to frame a picture. It stays clear in bright sun and helps you hold the camera steady."}
  EVF: {names: [electronic viewfinder], explanation: "An EVF, or electronic viewfinder, is a tiny display in the eyepiece. It shows how the picture will turn out before you take it."}
  OVF: {names: [optical viewfinder], explanation: "An OVF, or optical viewfinder, shows the scene itself through glass. It has no delay and spares the battery, but can't preview the result."}
  LCD: {explanation: "The LCD, or liquid-crystal display, is the screen on the back of the camera, where you frame and look over your pictures."}
  vari-angle: {names: [articulating screen, flip screen], explanation: "A vari-angle screen swings out and turns, so that you can see it from almost anywhere, including in front of the camera."}
  vertical grip: {names: [portrait grip, dual grip], explanation: "A vertical grip is a second handgrip and shutter button, so that you can hold the camera on end without twisting your wrist."}
  4K: {names: [uhd], explanation: "4K is video about 4,000 pixels wide, with four times the pixels of 1080p. It looks crisp on big televisions, but fills cards faster."}
  8K: {explanation: "8K is video about 8,000 pixels wide, with four times the pixels of 4K. The files are huge, and it is mainly useful for cropping later."}
  1080p: {names: [full hd], explanation: "1080p, or Full HD, is video of 1,920 by 1,080 pixels, which is enough for most everyday viewing."}
  720p: {explanation: "720p is video of 1,280 by 720 pixels. It is passable on a phone, but looks soft on a large screen."}
  60p: {explanation: "60p is video at sixty frames a second. Movement looks smoother, and you can play it back at half speed."}
  log video: {names: [log profile, 10-bit], explanation: "Log video is flat-looking footage that keeps more tones, especially in 10-bit. It is only useful if you plan to adjust the colours afterwards."}
  RAW: {names: [raw file], explanation: "A RAW file keeps everything that the sensor recorded. It leaves the most room for editing, but needs processing before you can share it."}
  JPEG: {names: [jpg], explanation: "A JPEG is a finished, compressed picture file. It is ready to share, but leaves less room for editing than RAW."}
  macro: {explanation: "Macro means focusing very near, so that tiny things such as insects or jewellery fill the picture."}
  hot shoe: {explanation: "A hot shoe is a bracket with contacts on top of the camera, where you can attach a flash or a microphone."}
  weather sealing: {names: [weather-sealed], explanation: "Weather sealing is a set of gaskets that keep out rain and dust. It isn't enough for going under water."}
  SD card: {names: [memory card], explanation: "An SD card is the removable memory card that stores your pictures. One of 64 GB holds several thousand ordinary photos."}
  Wi-Fi: {names: [wifi], explanation: "Wi-Fi lets a camera send pictures straight to your phone. The two connect directly, so you don't need a router or a signal."}
  NFC: {explanation: "NFC, or near-field communication, pairs a camera with a phone when you touch them together, which saves typing a password."}
  GPS: {names: [geotagging], explanation: "GPS uses satellites to record where each picture was taken, so that you can see your photos on a map later."}
  USB: {names: [usb-c], explanation: "USB is the common socket for copying files to a computer. Cameras with USB charging can also top up from a phone charger or power bank."}
  compact camera: {names: [point-and-shoot, point and shoot], explanation: "A compact camera is a small one with a built-in lens and mostly automatic settings. It is easy to carry, and at its best in daylight."}
  rugged compact: {names: [tough camera, rugged camera], explanation: "A rugged compact is a small camera built to go under water and survive drops. It trades some zoom and picture quality for toughness."}
  action camera: {names: [action cam, wearable camera], explanation: "An action camera is a tiny, waterproof camera with a very wide view, made to be worn or mounted while you ride, ski or swim."}
  instant-print camera: {names: [instant camera], explanation: "An instant-print camera makes a small paper print on the spot. The pictures are fun more than sharp, and you keep paying for paper."}
  hybrid camera: {names: [hybrid], explanation: "A hybrid camera is one designed to be equally good at photos and video, which suits people who shoot both on the same job."}
  travel zoom: {explanation: "A travel zoom is a pocket-sized camera with a long zoom that folds into the body. It covers most holiday subjects in good light."}
  camera body: {names: [body only], explanation: "The camera body is the camera without its lens. The prices and weights here include a lens as well."}
  interchangeable lens: {names: [interchangeable lenses, ilc], explanation: "An interchangeable lens comes off the camera, so that you can fit a different one for wildlife, portraits or close-ups."}
  lens mount: {explanation: "The lens mount is the fitting where a lens locks on to the camera. Mounts differ between makers, so it decides which lenses you can use."}
  zoom lens: {explanation: "A zoom lens changes its view from wider to tighter, so that you can reframe a picture without moving."}
  standard zoom: {explanation: "A standard zoom runs from fairly wide to slightly magnified, about 24 to 70 mm. It covers most everyday pictures, but not distant ones."}
  fast lens: {names: [bright lens, fast glass, bright prime, bright zoom], explanation: "A fast lens, or bright lens, opens wide to let in plenty of light, usually f/2.8 or lower. It helps indoors and blurs backgrounds."}
  lens hood: {names: [lens shade], explanation: "A lens hood is a shade on the front of the lens. It keeps stray light from washing out the picture and guards against knocks."}
  ND filter: {names: [neutral density filter], explanation: "An ND filter is dark glass that cuts the light entering the lens, so that you can use slow shutter speeds on a bright day."}
  crop factor: {explanation: "The crop factor says how much tighter a lens looks on a smaller sensor than on full-frame. It is about 1.5 for APS-C and 2 for Four Thirds."}
  cropping: {names: [crop], explanation: "Cropping is trimming a photo to keep only part of it. It makes the subject bigger, but leaves fewer pixels."}
  exposure: {names: [exposure triangle], explanation: "Exposure is how much light a picture gets, which makes it brighter or darker. You or the camera control it through aperture, shutter speed and ISO."}
  manual exposure: {names: [manual mode, manual modes, pasm], explanation: "Manual exposure modes let you choose the aperture and shutter speed yourself, for more say over blur and brightness. You can still use automatic."}
  aperture priority: {explanation: "Aperture priority is a mode in which you choose the aperture and the camera does the rest. It is the easy way to control background blur."}
  shutter priority: {explanation: "Shutter priority is a mode in which you choose the shutter speed and the camera does the rest. Use it to freeze or blur movement."}
  exposure compensation: {explanation: "Exposure compensation tells the camera to make the picture brighter or darker than it would choose, which helps with snow or dark stages."}
  white balance: {explanation: "White balance corrects for the colour of the light, so that pictures don't look orange under lamps or blue in shade. Automatic usually gets it right."}
  histogram: {explanation: "A histogram is a small graph of a picture's dark and light tones. It shows at a glance whether the picture is too bright or too dark."}
  HDR: {names: [high dynamic range], explanation: "HDR, or high dynamic range, usually blends several shots into one, so that both a bright sky and deep shadows keep their detail."}
  animal tracking: {names: [bird tracking, animal and bird tracking], explanation: "Animal tracking is autofocus that recognises animals and birds and follows their eyes, so that more of your wildlife and pet pictures are sharp."}
  focus tracking: {names: [continuous autofocus, subject tracking, af-c], explanation: "Focus tracking keeps adjusting the focus as your subject moves, instead of setting it once. It matters for sport, children and video."}
  buffer: {explanation: "The buffer is the memory that holds a burst of photos until they are saved to the card. When it fills, the camera slows down."}
  electronic shutter: {names: [silent shutter], explanation: "An electronic shutter takes pictures with no moving parts. It is silent and quick, but can make fast-moving things look slanted."}
  rolling shutter: {explanation: "Rolling shutter is the slant or wobble that appears when something moves faster than the sensor can be read. It shows most in quick video pans."}
  slow motion: {names: [slow-motion, slow mo, slo-mo], explanation: "Slow motion is video recorded at a very high frame rate and played back at the normal one, so that quick action unfolds gradually."}
  time-lapse: {names: [timelapse, time lapse], explanation: "A time-lapse joins pictures taken at intervals into a video, so that slow things such as clouds seem to race by."}
  colour grading: {names: [color grading], explanation: "Colour grading is adjusting the colours and contrast of video afterwards to give it a particular look. It works best on log footage."}
  tilting screen: {names: [tilt screen], explanation: "A tilting screen hinges up and down, so that you can shoot from the ground or overhead. It doesn't turn to face you."}
  dual card slots: {names: [two card slots, dual slots], explanation: "Dual card slots hold two memory cards at once. The second can keep a backup of every shot, or take over when the first is full."}
  battery grip: {explanation: "A battery grip fits under the camera to hold extra battery power, and adds a second grip for upright shots."}
  accessory shoe: {names: [cold shoe], explanation: "An accessory shoe is the bracket on top of a camera for a microphone, light or flash. With electrical contacts, it is called a hot shoe."}
  flashgun: {names: [speedlight, external flash], explanation: "A flashgun is a separate flash that slides into the hot shoe. It is stronger than a built-in one, and can bounce softer light off a ceiling."}
  microphone input: {names: [mic input, mic jack, microphone socket], explanation: "A microphone input is a socket for plugging in a separate microphone, which gives much clearer speech than the built-in one."}
  webcam mode: {names: [uvc, usb streaming], explanation: "Webcam mode lets a computer use the camera for calls and streaming through a USB cable, with a much better picture than most webcams."}
  in-camera editing: {names: [in camera editing], explanation: "In-camera editing lets you crop, brighten or add filters to pictures on the camera itself, without a computer."}
  Bluetooth: {explanation: "Bluetooth is a low-power radio link that keeps the camera paired with your phone. The pictures themselves usually travel over Wi-Fi, which is faster."}
  shockproof: {names: [drop-proof], explanation: "A shockproof camera is built to survive being dropped, usually from about one and a half to two metres."}
  CIPA rating: {names: [cipa], explanation: "The CIPA rating is the industry's standard test of shots per charge. It is good for comparing cameras, though you will often get more in practice."}

unlisted:
  the warranty:
    phrases: [warranty, guarantee, guaranteed, extended warranty, years of cover, covered for faults, if it packs up]
    tip: Makers usually cover faults for a year or two, but seldom drops or water damage.
  the returns policy:
    phrases: [returns, return policy, return window, send it back, refund, exchange, money back]
    tip: Check the terms before buying, and keep all the packaging until you are sure of the camera.
  the delivery details:
    phrases: [delivery, shipping, postage, arrive by, ship to, next-day delivery, click and collect]
    tip: If it is for a trip or an occasion, allow a week or so to practise beforehand.
  any discounts:
    phrases: [discount, go on sale, promo code, cashback, bundle deal, voucher, Black Friday, special offer]
    tip: Camera prices often dip in seasonal sales, or when a replacement model is announced.
    nearest: price
  the ways to pay:
    phrases: [instalments, finance, interest-free credit, pay monthly, pay every month, paypal, payment plan, credit card]
    tip: With any credit plan, compare the total you would repay with the cash price.
    nearest: price
  the stock level:
    phrases: [in stock, sold out, available to order, availability, back order, waiting list, got left]
  any way to try it first:
    phrases: [try it out, try before I buy, rent it, hire it, showroom, hands-on demo, handle one in a shop]
    tip: Hire firms and camera clubs are good ways to handle a similar camera before you commit.
  the country of manufacture:
    phrases: [made in, where is it made, country of origin, where is it built, manufactured in, which factory, which country]
    tip: Most cameras are assembled in Asia, and the country is usually printed on the base.
  the release date:
    phrases: [release date, release year, when did it come out, launched, how old, recent model, successor, discontinued]
    tip: Cameras date slowly, so a model from a few years ago can still take excellent pictures.
  the resale value:
    phrases: [resale value, hold its value, worth second hand, depreciation, sell later, trade in, resell]
    tip: Good lenses usually hold their value better than camera bodies, and keeping the box helps.
  the repair and servicing details:
    phrases: [repair, repaired, servicing, spare parts, clean the sensor, sensor dust, service centre, maintenance]
    tip: A hand blower shifts most dust; leave anything that means opening the camera to a qualified repairer.
  the charging time:
    phrases: [charging time, charge time, take to charge, how long to charge, fast charging, recharge takes, until battery is full]
    tip: Most camera batteries take two to three hours to fill, so a spare saves waiting.
    nearest: battery_shots
  the battery type:
    phrases: [battery type, type of battery, AA batteries, AA cells, removable battery, third-party batteries, battery model, swap the battery]
    tip: Most digital cameras use a rechargeable lithium-ion pack, so check its model number before buying spares.
    nearest: battery_shots
  the recording time limit:
    phrases: [recording limit, clip length, recording time, stop filming after, 30 minute limit, longest video, how long can it record]
    tip: Some cameras stop just short of 30 minutes; otherwise the battery, the card or heat sets the limit.
  any details on overheating:
    phrases: [overheat, overheating, get hot, thermal shutdown, cooling fan, runs warm, heat warning]
    tip: Long, high-resolution clips heat a camera most; shade and a lower frame rate both help.
  the memory card type:
    phrases: [card type, kind of memory card, SD cards, micro sd, CFexpress, UHS-II, card speed, which card]
    tip: Most cameras take SD or microSD cards, and one marked V30 copes with most everyday 4K video.
  the storage or file sizes:
    phrases: [internal storage, built-in memory, file size, photos fit on a card, how many photos can it hold, storage space, memory inside]
    tip: A 64 GB card holds roughly 5,000 JPEGs at 24 megapixels, and far fewer RAW files.
    nearest: megapixels
  the lens mount:
    phrases: [lens mount, which mount, old lenses fit, lens compatibility, lens adapter, third-party lenses, vintage glass, compatible lenses]
    tip: On cameras with swappable lenses the mounts must match, though adapters bridge some combinations.
    nearest: interchangeable_lens
  the details on lens filters:
    phrases: [filter thread, filter size, what size filters, polariser, UV filter, ND filter, built-in ND, lens filters]
    tip: If a lens takes screw-in filters, the size is usually marked on it beside a ø symbol.
  the ISO range:
    phrases: [ISO range, max iso, base ISO, native ISO, lowest ISO, highest ISO, ISO settings]
    tip: The highest ISO settings are usually very grainy, so low-light quality tells you more than the top figure.
    nearest: low_light
  the shutter speeds:
    phrases: [shutter speed, fastest shutter, slowest shutter, bulb mode, longest exposure, 1/8000, 1/4000]
    tip: A speed of 1/1000 of a second freezes most action, while exposures of several seconds need firm support.
  the shutter noise:
    phrases: [shutter noise, shutter sound, how loud, silent shutter, silent shooting, quiet mode, turn off the click]
    tip: Electronic shutters can be silent, while a DSLR's moving mirror makes an audible clack.
    nearest: kind
  the expected lifespan:
    phrases: [shutter life, shutter count, actuations, how many years will it last, how reliable, reliability, lifespan, last ten years]
    tip: Mechanical shutters on cameras with swappable lenses are often rated for 100,000 shots or more.
  the buffer depth:
    phrases: [buffer, buffer depth, buffer size, shots before it slows down, buffer clearing, burst length, write a burst]
    tip: Shooting JPEGs on a fast card usually lets a burst run for longer before it slows.
    nearest: burst_fps
  the number or type of focus points:
    phrases: [focus points, af points, af point count, phase detect, AF coverage, cross-type points, contrast detect]
    tip: How quickly and surely a camera focuses usually matters more than how many points it has.
    nearest: autofocus
  the dynamic range:
    phrases: [dynamic range, hdr, recover shadows, shadow detail, highlight latitude, blown highlights, exposure latitude]
    tip: Larger sensors generally hold more detail in shadows and highlights, especially in RAW files at low ISO.
    nearest: sensor
  the colour rendering:
    phrases: [skin tones, colour science, film simulations, picture styles, black and white photos, straight out of the camera, colour rendering, white balance]
    tip: Colour is largely a matter of taste, so look at unedited sample pictures of subjects you enjoy.
  the sensor's readout speed:
    phrases: [rolling shutter, jello effect, readout speed, stacked sensor, global shutter, skew when panning]
    tip: Slow readout makes upright lines lean during quick pans; panning gently reduces it.
  the dimensions:
    phrases: [dimensions, measurements, how thick is it, height and width, how tall, size in cm, body depth]
    tip: The lens often decides whether a camera fits a bag, so allow for it when measuring.
    nearest: weight_g
  the body material:
    phrases: [made of, metal or plastic, metal body, magnesium alloy, build quality, body material, plasticky]
    tip: Metal bodies feel more solid, but good plastics are lighter and stand up well to everyday use.
  any details on how it feels to hold:
    phrases: [ergonomics, big hands, small hands, left handers, comfortable to hold, hand grip, feel in the hand]
    tip: Nearly all cameras are shaped for the right hand, and a deeper grip helps with heavy lenses.
    nearest: weight_g
  the resolution of the screen or viewfinder:
    phrases: [screen resolution, viewfinder resolution, how many dots, lcd resolution, EVF resolution, viewfinder magnification, high-res display]
    tip: About a million dots looks sharp on a rear screen, and the figure doesn't affect the photos themselves.
  any details for glasses wearers:
    phrases: [glasses, spectacles, dioptre, diopter, eye relief, eyepoint, my eyesight]
    tip: Most viewfinders have a small dial to suit your eyesight, and around 20 mm of eye relief helps with glasses.
    nearest: viewfinder
  the headphone or HDMI sockets:
    phrases: [headphone jack, headphone socket, plug in headphones, hdmi, connect to television, external monitor, audio monitoring]
    tip: Many cameras have a small HDMI socket, while headphone sockets are mostly found on models aimed at video.
  the tripod fitting:
    phrases: [tripod thread, tripod socket, tripod mount, go on my tripod, monopod, gimbal, quick-release plate]
    tip: Most cameras have a standard quarter-inch tripod thread, though action cameras often need an adapter.
    nearest: weight_g
  any time-lapse mode:
    phrases: [time-lapse, timelapse, interval timer, intervalometer, interval shooting, hyperlapse, one photo each minute]
    tip: Ten seconds of time-lapse needs about 250 photos, so start with a full battery and steady support.
  the self-timer or remote options:
    phrases: [self-timer, countdown timer, remote shutter, remote control, cable release, shutter delay]
    tip: Nearly all digital cameras have a self-timer, and many with Wi-Fi can be fired from a phone.
    nearest: wifi
  any panorama mode:
    phrases: [panorama, panorama mode, panoramic, sweep panorama, stitch shots together, 360 photos]
    tip: Free software can stitch a panorama from ordinary shots that overlap by about a third.
    nearest: wide_mm
  the depth rating:
    phrases: [depth rating, how deep can it go, how many metres, dive housing, underwater housing, dive case, maximum depth]
    tip: Even waterproof cameras have a depth limit, and weather sealing alone doesn't make one safe to submerge.
    nearest: weather
  the operating temperature:
    phrases: [operating temperature, freezeproof, sub-zero, extreme cold, below freezing, temperature range, work at minus]
    tip: Cold drains batteries quickly, so keep a spare warm in an inside pocket.
  the type or cost of instant film:
    phrases: [film packs, cost per print, paper refills, what film, cheap film, film cost, print paper]
    tip: Instant cameras need their own kind of film or paper, which can soon cost more than the camera.
  the digital zoom:
    phrases: [digital zoom, digital teleconverter, crop zoom, zoom digitally, electronic zoom, software zoom]
    tip: Digital zoom only crops the picture, so optical zoom is the figure that preserves detail.
    nearest: optical_zoom
  the flash range or sync speed:
    phrases: [flash range, flash reach, guide number, sync speed, flash sync, high-speed sync, flash recycle time, flash power]
    tip: Built-in flashes usually reach only a few metres, and most interchangeable-lens cameras sync at around 1/200 of a second.
  the firmware or software details:
    phrases: [firmware, software updates, which app, Lightroom, Mac-compatible, editing software, drivers]
    tip: JPEGs open almost anywhere, but RAW files from a new camera may need up-to-date software.
  the instructions or menu languages:
    phrases: [instruction book, instructions, user guide, printed manual, tutorials, menu language, menus in Spanish]
    tip: Most makers put the full manual online, where you can also check the menu languages.
    nearest: controls
