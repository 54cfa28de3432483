# Model-written. The brands and products in this folder are invented.
label: Smartwatches
noun: watch
plural: watches
names: [smartwatch, smart watch, smartwatches, smart watches, watch, watches, wristwatch, wearable]
currency: USD
outside: [Apple Watch, Garmin, Venu, Forerunner, Fenix, Vivoactive, Vivomove, Vivosmart, Fitbit, Fitbit Versa, Samsung watch,
  Galaxy Watch, Pixel Watch, Amazfit, Huawei, Xiaomi, Mi Band, Redmi, Polar, Suunto, Coros, Withings, ScanWatch, Fossil,
  Skagen, MyKronoz, ZeTime, TicWatch, Mobvoi, OnePlus, Casio, G-Shock, Timex, Tag Heuer, Michael Kors, Whoop, Oura,
  Realme, Fitpolo, Lige, Xplora, Rolex, Seiko, Apple, Samsung, Apple Watch SE, iWatch, Apple Watch Ultra,
  Galaxy Watch Ultra, OnePlus Watch, Coros Pace, Polar Vantage, Polar Pacer, Suunto Race, Epix, Garmin Enduro,
  Suunto Vertical, Vertix, Garmin Instinct, Amazfit T-Rex, Pro Trek, Fitbit Sense, Huawei Watch GT, Amazfit Bip,
  Redmi Watch, Fitbit Charge, Fitbit Inspire, Fitbit Luxe, Galaxy Fit, Fossil Hybrid, Tissot, Longines, Montblanc,
  Gizmo Watch, TickTalk, Garmin Bounce, Fitbit Ace, Vivofit Jr, Kidizoom, Garmin Descent, Shearwater, Suunto Ocean,
  Garmin Approach, Shot Scope, Bushnell]
lookalikes:
  a square smartwatch with apps:
    names: [Apple Watch, Apple Watch SE, iWatch]
    wants: [kind == everyday, shape == square, extras has apps]
  a rugged smartwatch with its own mobile connection:
    names: [Apple Watch Ultra, Galaxy Watch Ultra]
    wants: [style == rugged, calls == cellular]
  a round smartwatch with apps:
    names: [Galaxy Watch, Samsung watch, Pixel Watch, TicWatch, Mobvoi, OnePlus Watch]
    wants: [kind == everyday, shape == round, extras has apps]
  a running watch with GPS:
    names: [Forerunner, Coros, Coros Pace, Polar, Polar Vantage, Polar Pacer, Suunto Race]
    wants: [kind == sport, gps == true, activity has plans]
  an outdoor watch with maps:
    names: [Fenix, Epix, Garmin Enduro, Suunto Vertical, Vertix]
    wants: [kind == outdoor, extras has maps]
  a tough watch with long battery life:
    names: [G-Shock, Garmin Instinct, Amazfit T-Rex, Pro Trek]
    wants: [style == rugged, battery_days >= 14]
  an all-round fitness watch with GPS:
    names: [Venu, Vivoactive, Fitbit Versa, Fitbit Sense, Huawei Watch GT]
    wants: [kind == fitness, gps == true]
  a low-cost fitness watch:
    names: [Amazfit, Amazfit Bip, Redmi Watch, Fitpolo, Lige]
    wants: [kind == fitness, price <= 130]
  a fitness band:
    names: [Fitbit, Fitbit Charge, Fitbit Inspire, Fitbit Luxe, Vivosmart, Mi Band, Galaxy Fit]
    wants: [kind == band]
  a screenless recovery tracker:
    names: [Whoop, Oura]
    wants: [display == screenless, health has recovery]
  a hybrid watch with real hands:
    names: [Withings, ScanWatch, Vivomove, ZeTime, MyKronoz, Fossil Hybrid]
    wants: [kind == hybrid]
  a dress watch with real hands:
    names: [Rolex, Seiko, Tissot, Longines]
    wants: [kind == hybrid, style == dressy]
  a dressy smartwatch:
    names: [Tag Heuer, Michael Kors, Montblanc, Fossil, Skagen]
    wants: [style == dressy]
  a child's watch with calls and location sharing:
    names: [Xplora, Gizmo Watch, TickTalk, Garmin Bounce]
    wants: [kind == kids, calls == cellular, extras has location]
  a child's activity watch:
    names: [Fitbit Ace, Vivofit Jr, Kidizoom]
    wants: [kind == kids, activity has steps]
  a dive watch:
    names: [Garmin Descent, Shearwater, Suunto Ocean]
    wants: [water == dive]
  a golf watch:
    names: [Garmin Approach, Shot Scope, Bushnell]
    wants: [activity has golf]

attributes:
  price:
    type: number
    label: Price
    unit: USD
    better: lower
    more: [dear, spendy, overpriced,
      expensive, more expensive, most expensive, pricey, pricier, priciest, costly, dearer, high end, luxury]
    less: [cheap, cheaper, cheapest, budget, affordable, inexpensive, low cost, bargain, economical]
    low: 130
    high: 400
    names: [price, prices, price range, cost, costs, budget, spend, price tag]
    phrase: costs {}
    wanted: a price of {}
    wanted_high: something high-end
    wanted_low: a low price
    higher: costs more
    lower: is cheaper
    explanation: The price is what the watch costs in US dollars, without any mobile plan.
    advice: Under $130 buys a band or a basic watch. Allow $200 to $400 for GPS, music and payments together, and more for a top outdoor or luxury watch.
    ask_technical: What is the most that you would spend?
    ask_use: How much would you be comfortable paying?
    importance: 3
  brand:
    type: choice
    label: Brand
    names: [brand, brands, maker, manufacturer]
    phrase: is made by {}
    wanted: a watch made by {}
    explanation: The brand is the company that makes the watch.
    advice: The brand matters less than whether the watch works with your phone and does what you need, so check those first.
    ask_technical: Is there a brand that you want, or want to avoid?
    ask_use: How do you feel about the makers that you have seen so far?
    importance: 1
  kind:
    type: choice
    label: Type
    names: [type of watch, kind of watch, sort of watch, category]
    phrase: is a {}
    wanted: a {}
    explanation: The type is what a watch is mainly built for, from phone tasks to sport to passing for a traditional watch.
    advice: Choose an everyday smartwatch for apps and calls, a fitness or sports watch for training, a hybrid for traditional looks, or a band for cheap, simple tracking.
    means:
      everyday: "so it's built mainly as a helper for daily life rather than for sport"
      fitness: "so it puts everyday exercise and health ahead of phone features"
      sport: "so it's built for serious training and may be more than a casual exerciser needs"
      outdoor: "so it's built for days in the hills more than for town"
      hybrid: "so it passes for a traditional watch, with the smart side kept discreet"
      band: "so it's meant for simple tracking rather than standing in for a phone"
      kids: "so it's simple to use, but a teenager or adult would find it limiting"
    ask_technical: Are you after an everyday smartwatch, a fitness, sports or outdoor watch, a hybrid, a band or a child's watch?
    ask_use: What will you mostly use the watch for?
    defining: true
    importance: 3
    values:
      everyday:
        label: everyday smartwatch
        names: [lifestyle smartwatch, full smartwatch, flagship smartwatch, general purpose smartwatch]
        accepts: [fitness]
      fitness:
        label: fitness watch
        names: [fitness watch, fitness smartwatch, workout watch, exercise watch, gym watch, health watch]
        accepts: [sport, everyday, outdoor]
      sport:
        label: sports watch
        names: [sports watch, sport watch, running watch, training watch, triathlon watch, multisport watch]
        accepts: [fitness, outdoor]
      outdoor:
        label: outdoor watch
        names: [outdoor watch, adventure watch, hiking watch, expedition watch, tactical watch]
      hybrid:
        label: hybrid watch with real hands
        names: [hybrid, hybrid watch, hybrid smartwatch, analog, analogue, analog watch, analogue watch, analog face,
          analogue face, analog dial, analogue dial, real hands, physical hands, mechanical hands, moving hands,
          watch hands, clock hands, traditional watch, classic timepiece, classic watch]
      band:
        label: fitness band
        names: [fitness band, activity band, smart band, smartband, tracker band, fitness bracelet]
      kids:
        label: child's watch
        names: [kids watch, "kid's watch", kids smartwatch, childrens watch, "children's watch", "child's watch", junior watch]
  battery_days:
    type: number
    label: Battery life
    unit: day
    better: higher
    more: [long lasting, longer lasting, longest lasting]
    low: 2
    high: 5
    names: [battery, battery life, batt, battery length, battery duration, runtime, charge life, charging life,
      between charges, single charge, holds charge, hold a charge, standby time]
    phrase: lasts {} on a charge
    wanted: "{} of battery life"
    wanted_high: long battery life
    wanted_low: short battery life
    higher: lasts longer on a charge
    lower: runs down sooner
    explanation: Battery life is how long one charge lasts in ordinary use; recording routes and playing music shorten it.
    advice: A day or two is fine if you charge nightly. Look for four days to skip that habit, seven for weekly charging and fourteen for long trips.
    means:
      "0": "which means putting it on the charger pretty much every day"
      "2": "which means charging it two to four times a week"
      "4": "which spares you nightly charging but won't quite cover a week"
      "7": "which means charging it once a week at most in ordinary use"
      "14": "which should see you through a fortnight away in ordinary use"
    ask_technical: How many days of battery life do you need?
    ask_use: How does charging fit into your week?
    importance: 3
  gps:
    type: flag
    label: Built-in GPS
    better: higher
    names: [GPS, built-in GPS, onboard GPS, standalone GPS, integrated GPS, own GPS, GPS tracking, GNSS, GLONASS,
      satellite tracking, satnav]
    phrase: has built-in GPS
    phrase_no: has no GPS of its own
    wanted: built-in GPS
    explanation: Built-in GPS is a satellite receiver in the watch, which records your pace and route with no phone nearby.
    advice: You need it if you run or ride without your phone. If the phone always comes along, a watch with connected GPS will do.
    means:
      "yes": "so it can record your route while your phone stays at home"
      "no": "so it can't record a route by itself if you leave your phone behind"
    ask_technical: Do you need GPS built into the watch?
    ask_use: Do you want outdoor routes recorded when your phone isn't with you?
    yes_means: gps == true
    importance: 3
  gps_hours:
    type: number
    label: GPS recording time
    unit: hour
    only_if: gps
    better: higher
    low: 12
    high: 30
    names: [GPS battery, GPS battery life, GPS runtime, GPS hours, GPS mode, recording time]
    phrase: records with GPS for up to {}
    wanted: "{} of GPS recording"
    wanted_high: a long GPS recording time
    wanted_low: a short GPS recording time
    higher: records with GPS for longer
    lower: runs down sooner on GPS
    explanation: GPS recording time is how long the watch can record a route without a break on one charge.
    advice: Eight hours covers most runs and rides, even a marathon. Look for 30 hours or more for ultramarathons or treks of several days.
    means:
      "0": "which covers everyday runs and rides but not a full day out"
      "8": "which covers most runs and rides, even a marathon"
      "16": "which covers a dawn-to-dusk outing but not the longest races"
      "30": "which is enough for most ultramarathons or a few days of walking"
    ask_technical: How many hours of continuous GPS recording do you need?
    ask_use: How long is the longest outing that you would record?
    importance: 1
  weight_g:
    type: number
    label: Weight
    unit: g
    show_in: [g, oz]
    better: lower
    more: [heavy, heavier, heaviest, hefty, weighty]
    less: [light, lighter, lightest, lightweight, light weight, featherweight, ultralight]
    low: 40
    high: 60
    names: [weight, weigh, weighs, heft]
    phrase: weighs {}
    wanted: a weight of {}
    wanted_high: something heavy
    wanted_low: something light
    higher: is heavier
    lower: is lighter
    explanation: Weight is how heavy the watch is with its strap, which you notice most in bed and during exercise.
    advice: At 40 g or less, a watch is easy to forget, even overnight. Above about 60 g, you will know that it is there.
    means:
      "0": "which is so light that you'll barely know it's there"
      "26": "which is light enough to forget about, even in bed"
      "40.1": "which is fine by day, though you may notice it in bed"
      "60.1": "which is heavy enough that you'll always know it's there"
    ask_technical: Is there a weight that you want to stay under?
    ask_use: How do you want it to feel after a whole day on your wrist?
  thickness_mm:
    type: number
    label: Thickness
    unit: mm
    better: lower
    more: [thick, thicker, thickest, bulky, bulkier, bulkiest, chunky, chunkier, clunky]
    less: [slim, slimmer, slimmest, slimline, thin, thinner, thinnest, low profile, flatter]
    low: 11
    high: 13.5
    names: [thickness, case thickness, case depth, case height, slimness, bulk]
    phrase: is {} thick
    wanted: a thickness of {}
    wanted_high: a chunky case
    wanted_low: a slim case
    higher: is thicker
    lower: is slimmer
    explanation: Thickness is how far the case stands off your wrist.
    advice: Up to 11 mm slides under a shirt cuff. Above about 13 mm, a watch looks chunky and can catch on sleeves.
    means:
      "0": "which is slim enough to slide under a shirt cuff"
      "11.1": "which is fine with most sleeves but may catch on a tight cuff"
      "13.1": "which looks chunky and can catch on your sleeves"
    ask_technical: How thick can the case be?
    ask_use: Does it need to slide under close-fitting sleeves?
    yes_means: thickness_mm <= 11
  case_mm:
    type: number
    label: Case size
    unit: mm
    more: [oversized]
    less: [petite, dainty, daintier, compact]
    low: 40
    high: 44
    names: [case size, case width, diameter, face size, dial size, screen size, display size, watch size]
    phrase: measures {} across
    wanted: a case size of {}
    wanted_high: a big face
    wanted_low: a small face
    higher: has a bigger face
    lower: has a smaller face
    explanation: Case size is the width of the watch's body; a wider one has room for larger text, and a narrower one looks neater.
    advice: Choose 40 mm or less for a small wrist, and 44 mm or more for large, easy-to-read text. Anything in between suits most people.
    means:
      "0": "which takes up very little wrist but leaves little room for text"
      "30": "which sits neatly on a small wrist but doesn't leave room for large text"
      "40.1": "which is a middling size that suits most wrists"
      "44": "which leaves room for large text but can look big on a slim wrist"
      "48": "which leaves plenty of room for large text but would swamp a small wrist"
    ask_technical: What case size do you want, in millimetres?
    ask_use: How large do you like a watch to look on your wrist?
    importance: 1
  style:
    type: choice
    label: Style
    names: [style, styling, appearance, aesthetic, aesthetics]
    phrase: has a {} look
    wanted: a {} look
    explanation: Style is how the watch looks on your wrist, and so which clothes it goes with.
    advice: A clean, understated watch goes almost anywhere, including the office. Choose dressy for suits and formal evenings, or rugged if it will take knocks.
    means:
      dressy: "so it's at home with a suit or at a formal dinner"
      clean: "so it goes with almost anything, including office clothes"
      casual: "which suits jeans and weekends better than a smart office"
      sporty: "which is fine with gym kit but out of place with a suit"
      rugged: "which suits rough work and the outdoors better than smart clothes"
    ask_technical: Do you want a dressy, clean, casual, sporty or rugged look?
    ask_use: Where will you wear it, and with what sort of clothes?
    importance: 3
    values:
      dressy:
        label: dressy
        names: [dressy, dress watch, dress-ready, elegant, formal, classy, classic look, classic looking, timeless, refined]
      clean:
        label: clean, understated
        names: [clean look, clean looking, clean design, minimalist, minimalistic, understated, sleek, stylish,
          professional look, professional looking, office friendly, smart looking, smart casual]
        accepts: [dressy]
      casual:
        label: casual
        names: [casual look, casual style, playful, fun looking]
      sporty:
        label: sporty
        names: [sporty, sporty look, athletic look, sports styling]
      rugged:
        label: rugged
        names: [rugged, ruggedised, ruggedized, military grade, military style, MIL-STD, shockproof, heavy duty]
  shape:
    type: choice
    label: Shape
    names: [shape, case shape, face shape]
    phrase: has a {} face
    wanted: a {} face
    explanation: The shape is the outline of the case; round looks traditional, while corners fit more text.
    advice: It is mostly a matter of taste. Round looks most like an ordinary watch, square is best for reading messages, and narrow takes up the least room.
    means:
      round: "which is the classic shape, though lines of text fit less neatly"
      square: "which fits text neatly but looks less like a traditional watch"
      narrow: "which takes up little wrist but leaves little room for words"
    ask_technical: Do you want a round, square or narrow face?
    ask_use: What shape of watch do you like the look of?
    importance: 1
    values:
      round: {label: round, names: [round face, round dial, round case, round screen, round watch, circular]}
      square: {label: square, names: [square, square face, square screen, squarish, rectangular, rectangle]}
      narrow: {label: narrow oblong, names: [narrow face, oblong, pill shaped, rectangular, rectangle]}
  strap:
    type: choice
    label: Strap
    names: [strap, straps, strap material, band material, watchband, watch band]
    phrase: comes on a {} strap
    wanted: a {} strap
    explanation: The strap is the band that the watch comes on; silicone shrugs off sweat, while leather and steel look smarter.
    advice: Choose silicone for sport and swimming, fabric for all-day comfort, and leather or steel for smart clothes. Most watches here let you swap straps later.
    means:
      silicone: "which shrugs off sweat and rinses clean, though it isn't the smartest"
      fabric: "which is soft and breathable but takes a while to dry"
      leather: "which looks smart but doesn't take kindly to sweat or water"
      steel: "which looks smart and wears well but is less comfortable for exercise"
    ask_technical: Do you want a silicone, fabric, leather or steel strap?
    ask_use: What do you like the feel of against your wrist?
    importance: 1
    values:
      silicone: {label: silicone, names: [silicone, silicon strap, rubber, rubber strap, sport band, sports strap]}
      fabric: {label: woven fabric, names: [fabric, nylon, woven strap, cloth strap, velcro, NATO strap]}
      leather: {label: leather, names: [leather, leather strap, leather band]}
      steel: {label: steel, names: [metal strap, metal band, metal bracelet, steel strap, steel bracelet, mesh strap, milanese]}
  display:
    type: choice
    label: Display
    names: [display type, screen type, display technology, screen technology, kind of screen]
    phrase: has {}
    wanted: "{}"
    explanation: "The display is the kind of screen: AMOLED is vivid, LCD is cheap, MIP and e-paper save power, and hidden screens show through a dial."
    advice: AMOLED suits most people. Choose MIP or e-paper for long battery life and bright days, or a hidden screen for the look of a traditional watch.
    means:
      amoled: "which gives vivid colours and deep blacks but uses more power when lit"
      lcd: "which does the job, though it looks duller than an AMOLED screen"
      mip: "which uses very little power but can look dull indoors"
      epaper: "which looks like print and sips power but is slow to change"
      hidden: "so the face looks like an ordinary dial until you wake it"
      screenless: "so nothing distracts you, but you'd check everything on your phone"
    ask_technical: Do you prefer AMOLED, LCD, MIP, e-paper or a hidden screen?
    ask_use: What would you like to see when you glance at it?
    values:
      amoled: {label: an AMOLED screen, names: [AMOLED, OLED, super AMOLED, vivid screen, vibrant screen, vibrant display]}
      lcd: {label: an LCD screen, names: [LCD, TFT]}
      mip: {label: a reflective MIP screen, names: [MIP, memory in pixel, transflective, reflective screen]}
      epaper: {label: an e-paper screen, names: [e-paper, e-ink, eink, electronic ink]}
      hidden: {label: a screen hidden in the dial, names: [hidden screen, hidden display, concealed screen, concealed display, invisible screen]}
      screenless: {label: no screen, names: [screenless, screen-free]}
  sunlight:
    type: choice
    ordered: true
    label: Sunlight readability
    better: higher
    more: [bright, brighter, brightest]
    less: [dim, dimmer, washed out]
    names: [brightness, screen brightness, nits, sunlight, sunlight readability, outdoor visibility, daylight, glare]
    phrase: is {} to read in sunlight
    wanted: a watch that is {} to read in sunlight
    wanted_high: a screen that is clear in sunlight
    wanted_low: a dim screen
    higher: is easier to read in sunlight
    lower: is harder to read in sunlight
    explanation: Sunlight readability is how clear the watch stays in direct sun, thanks to a bright screen or a reflective face.
    advice: If you often train or work outdoors, get one that is easy to read in sunlight. Indoors, a dimmer screen does just as well.
    means:
      hard: "so you'd be shading it with your hand on bright days"
      fair: "so it's fine most days, though you may need shade at midday"
      easy: "so a quick glance is enough, even on a bright day"
    ask_technical: How much does readability in direct sun matter?
    ask_use: Will you often check it outside on sunny days?
    yes_means: sunlight >= easy
    values:
      hard: {label: hard, names: [dim screen, dim display]}
      fair: {label: fairly easy, names: [average brightness, moderate brightness], accepts: [easy]}
      easy: {label: easy, names: [bright screen, bright display, high brightness, sunlight readable, daylight readable]}
  touchscreen:
    type: flag
    label: Touchscreen
    names: [touchscreen, touch screen, touch display, touch control, touch controls, touch activated]
    opposites: [buttons only, button operated, button controlled, non-touch]
    phrase: has a touchscreen
    phrase_no: has no touchscreen
    wanted: a touchscreen
    explanation: A touchscreen lets you work the watch by tapping and swiping its face.
    advice: Most people find a touchscreen quicker for messages and menus. Buttons are more dependable with gloves, wet hands or in the middle of a run.
    means:
      "yes": "so you can tap and swipe as you would on a phone"
      "no": "so you can't tap and swipe, but wet fingers won't set anything off"
    ask_technical: Do you want a touchscreen?
    ask_use: Would you like to work it by tapping and swiping?
    yes_means: touchscreen == true
    importance: 1
  water:
    type: choice
    ordered: true
    label: Water resistance
    better: higher
    names: [water resistance, water rating, waterproofing, depth rating, IP rating, ATM rating, rated to, rated for]
    low: splash
    phrase: is rated for {}
    wanted: a watch rated for {}
    wanted_high: good water resistance
    wanted_low: basic water resistance
    higher: is more water-resistant
    lower: is less water-resistant
    explanation: Water resistance is how much water the watch is built to take, from splashes to scuba diving.
    advice: IP67 covers rain and hand washing. You need 5 ATM for swimming, 10 ATM for surfing or rafting, and a dive rating for scuba.
    means:
      splash: "so rain and hand washing are fine, but take it off to swim"
      swim: "so the pool is fine, but not surfing or scuba diving"
      watersports: "so swimming, surfing and rafting are fine, but not scuba diving"
      dive: "so it can go diving with you, as well as swimming or surfing"
    ask_technical: What water rating do you need?
    ask_use: How wet is it likely to get?
    values:
      splash:
        label: splashes (IP67)
        names: [splashproof, splash proof, splash resistant, sweatproof, rainproof, weatherproof, water resistant, IP67]
        accepts: [swim, watersports, dive]
      swim:
        label: swimming (5 ATM)
        names: [waterproof, water proof, swimproof, swim proof, swim safe, 5 ATM, 5ATM, WR50]
        accepts: [watersports, dive]
      watersports:
        label: water sports (10 ATM)
        names: [10 ATM, 10ATM, WR100]
        accepts: [dive]
      dive:
        label: scuba diving (EN 13319)
        names: [dive rated, dive computer, dive watch, diving watch, EN 13319]
  phones:
    type: set
    label: Phone compatibility
    names: [compatibility, phone compatibility, compatible phones]
    phrase: works with {}
    phrase_no: doesn't work with {}
    wanted: support for {}
    explanation: Phone compatibility tells you which phones the watch can pair with.
    advice: Check this first, as a watch needs a matching phone to set it up. Most work with both iPhones and Android phones, but some suit only one.
    means:
      iphone: "so you can pair it with a reasonably recent Apple phone"
      android: "so you can pair it with a recent Samsung, Pixel or similar"
    ask_technical: Does it need to pair with an iPhone or an Android phone?
    ask_use: Which phone do you have?
    defining: true
    values:
      iphone: {label: iPhones, names: [iPhone, iPhones, iOS, Apple phone]}
      android: {label: Android phones, names: [Android, Android phone, Samsung phone, my Samsung, Galaxy phone, Pixel phone, Google phone]}
  music:
    type: choice
    ordered: true
    label: Music
    better: higher
    names: [music, songs, tunes, podcasts, audiobooks, music features, music support]
    phrase: has {}
    wanted: "{}"
    wanted_high: plenty of music features
    wanted_low: few music features
    higher: does more with music
    lower: does less with music
    explanation: "Music features come in two levels: controls steer what your phone is playing, and storage plays to wireless headphones with no phone nearby."
    advice: Controls are enough if your phone is always with you. You only need storage to listen while the phone stays at home.
    means:
      absent: "so you'd get your phone out to pause or skip a song"
      controls: "so you can pause and skip, as long as your phone is nearby"
      storage: "so you can listen on wireless headphones and leave your phone behind"
    ask_technical: Do you need music storage, or only playback controls?
    ask_use: What do you listen to on the move, and how?
    values:
      absent: {label: no music features}
      controls:
        label: controls for your phone's music
        names: [music control, music controls, control music, control the music, control my music, playback controls,
          media controls, skip tracks, skip songs]
        accepts: [storage]
      storage:
        label: music storage and controls
        names: [music storage, offline music, onboard music, built-in music, phone-free music, store music, stores music,
          store songs, download music, download songs, playlist, playlists, play list, Spotify, Deezer, MP3]
  messages:
    type: choice
    ordered: true
    label: Messages
    better: higher
    names: [messaging, message features, message handling]
    phrase: has {}
    wanted: "{}"
    wanted_high: plenty of ways to answer messages
    wanted_low: simple message features
    higher: does more with messages
    lower: does less with messages
    explanation: "Messages can be handled in three ways: you can just read them, send a short ready-made reply, or write your own."
    advice: Previews are enough to see who wants you. Choose quick replies if your hands are often full, and a keyboard only if you want to write whole messages.
    means:
      absent: "so you'd get your phone out to see who has written"
      previews: "so you can see who has written but need your phone to answer"
      replies: "so you can send a ready-made answer but can't type your own"
      keyboard: "so you can type your own answers, though the keys are tiny"
    ask_technical: Do you need notifications only, quick replies or a full keyboard?
    ask_use: When someone texts you, what would you like to do from your wrist?
    values:
      absent: {label: no message previews}
      previews:
        label: message previews
        names: [notifications, notifs, message alerts, text alerts, read-only message previews, read messages,
          read texts, see messages]
        accepts: [replies, keyboard]
      replies:
        label: quick replies to messages
        names: [message previews and quick replies, quick replies, quick reply,
          wrist replies, canned replies, preset replies, quick responses, replies,
          reply to messages, reply to texts, answer messages, answer texts, text back]
        accepts: [keyboard]
      keyboard:
        label: quick replies and a keyboard
        names: [keyboard, QWERTY, type messages, dictation, voice to text, voice typing]
  calls:
    type: choice
    ordered: true
    label: Calls
    better: higher
    names: [calls, phone calls, calling, call features]
    phrase: has {}
    wanted: "{}"
    wanted_high: full calling features
    wanted_low: simple call features
    higher: does more with calls
    lower: does less with calls
    explanation: "Calls come in three levels: alerts show who is ringing, Bluetooth lets you talk near your phone, and LTE needs no phone at all."
    advice: Alerts are enough for most people. Choose Bluetooth calling to talk from your wrist, and LTE only if you leave your phone behind, as it usually costs extra monthly.
    means:
      absent: "so you'd rely on your phone to tell you who's ringing"
      alerts: "so you can see who's ringing but need your phone to talk"
      bluetooth: "so you can talk from your wrist while your phone is nearby"
      cellular: "so you can leave your phone behind, usually for a monthly fee"
    ask_technical: Do you need call alerts, Bluetooth calling or LTE?
    ask_use: When your phone rings, what should the watch let you do?
    values:
      absent: {label: no call features}
      alerts:
        label: call alerts that you can dismiss
        names: [call alerts, caller ID, call notifications, dismiss calls, dismiss a call, reject calls, decline calls]
        accepts: [bluetooth, cellular]
      bluetooth:
        label: Bluetooth calling
        names: [Bluetooth calling, Bluetooth calls, take calls, taking calls, answer calls, make calls, speakerphone, microphone]
        accepts: [cellular]
      cellular:
        label: phone-free LTE calling
        names: [LTE, cellular, 4G, eSIM, SIM card, mobile data, standalone calling]
  payments:
    type: flag
    label: Contactless payments
    better: higher
    names: [contactless, contactless pay, payments, payment, NFC, tap to pay, mobile wallet, Apple Pay, Google Pay]
    phrase: can make contactless payments
    phrase_no: can't make payments
    wanted: contactless payments
    explanation: Contactless payments let the watch stand in for your bank card, so you pay by holding it to the reader.
    advice: They are worth having if you go out without a wallet or phone, such as on runs. Otherwise your phone or card does the same job.
    means:
      "yes": "so you can pay without your wallet, if your bank supports it"
      "no": "so you'd still need a card, cash or your phone at the till"
    ask_technical: Do you need NFC payments?
    ask_use: Would you like to buy things when you have no wallet or phone on you?
    yes_means: payments == true
  heart_rate:
    type: flag
    label: Heart rate tracking
    better: higher
    names: [heart rate, heartrate, heart rate monitor, heart monitor, heart tracking, heartbeat, pulse, pulse check, HR, HRM, BPM,
      resting heart rate, heart rate zones]
    phrase: tracks heart rate
    phrase_no: doesn't measure heart rate
    wanted: heart rate tracking
    explanation: Heart rate tracking uses a light sensor on the back of the watch to read your pulse through the day and during exercise.
    advice: It is worth having for any exercise or health goal, and nearly every watch here has it. You can skip it if you only want steps and alerts.
    means:
      "yes": "so you can see your pulse at rest and how hard you're working"
      "no": "so it can't tell you how hard your heart is working"
    ask_technical: Do you need an optical heart rate sensor?
    ask_use: Do you want to know how hard your heart is working?
    yes_means: heart_rate == true
    importance: 1
  sleep:
    type: flag
    label: Sleep tracking
    better: higher
    names: [sleep, sleep tracking, sleep tracker, sleep monitor, sleep monitoring, sleep score, sleep stages, sleep data]
    phrase: tracks sleep
    phrase_no: doesn't track sleep
    wanted: sleep tracking
    explanation: Sleep tracking estimates how long and how well you slept, as long as you wear the watch overnight.
    advice: It is useful if you wake up tired or want steadier habits. Pair it with a light watch that doesn't need charging every night.
    means:
      "yes": "so wearing it to bed gives you a rough picture of your nights"
      "no": "so it won't tell you anything about how you slept"
    ask_technical: Do you need sleep tracking?
    ask_use: Are you curious about how your nights go?
    yes_means: sleep == true
    importance: 1
  health:
    type: set
    label: Health features
    names: [health features, health sensors, health metrics]
    phrase: offers {}
    phrase_no: doesn't offer {}
    wanted: "{}"
    explanation: Health features are what the watch can tell you about your body beyond pulse and sleep.
    advice: "Pick by need: recovery scores for hard training, ECG for heart rhythm worries, and fall detection if you live alone. None of them replaces a doctor."
    means:
      recovery: "which give you a rough guide to whether to train or rest"
      ecg: "so you can record your heart's rhythm to show to a doctor"
      oxygen: "which are a rough guide rather than a medical measurement"
      stress: "so it can give you a rough idea of when you're getting tense"
      temperature: "which show changes from your normal level but don't replace a thermometer"
      cycle: "so you can log your cycle and see roughly when you're next due"
      fall: "so it can raise the alarm after a hard fall, provided it has a connection"
    ask_technical: Do you need recovery scores, ECG, blood oxygen, cycle tracking or fall detection?
    ask_use: What would you like it to tell you about your body?
    values:
      recovery: {label: recovery scores, names: [recovery, recovery score, recovery info, recovery data, readiness, training readiness, HRV, heart rate variability, body battery, energy levels]}
      ecg: {label: ECG readings, names: [ECG, EKG, electrocardiogram, AFib, atrial fibrillation, heart rhythm]}
      oxygen: {label: blood oxygen readings, names: [blood oxygen, SpO2, pulse ox, oximeter, oxygen saturation, oxygen levels]}
      stress: {label: stress tracking, names: [stress tracking, stress monitor, stress levels, breathing exercises, mindfulness]}
      temperature: {label: skin temperature readings, names: [skin temperature, body temperature, temperature sensor, thermometer]}
      cycle: {label: period tracking, names: [period tracking, period tracker, menstrual, menstrual cycle, ovulation, female health, "women's health"]}
      fall: {label: fall detection, names: [fall detection, fall alert, fall alarm, crash detection, incident detection]}
  activity:
    type: set
    label: Activity features
    names: [activity features, workout features, sport modes, sports modes, exercise modes]
    phrase: offers {}
    phrase_no: doesn't offer {}
    wanted: "{}"
    explanation: Activity features are the kinds of exercise that the watch can count, recognise or coach.
    advice: Step counting and workout logging cover general fitness. Add lap counting for the pool, training plans for races, or automatic detection if you forget to press start.
    means:
      steps: "so you can see roughly how much you walk each day"
      workouts: "so you can record each session and look back at your progress"
      auto_detect: "so it usually records your exercise even if you forget to press start"
      guided: "so it leads you through a routine one move at a time"
      laps: "so you needn't keep count of your lengths in the pool"
      floors: "so you get credit for the stairs and hills that you climb"
      routes: "so you can look back at where you went and how fast"
      phone_gps: "so it can map your route when your phone comes along"
      plans: "so it can set out your sessions week by week towards a race"
      triathlon: "so it records your swim, ride and run as one event"
      golf: "so you can see how far it is to the green"
    ask_technical: Do you need automatic workout detection, guided workouts, lap counting or a triathlon mode?
    ask_use: What exercise do you do in a typical week?
    importance: 3
    values:
      steps: {label: step counting, names: [steps, step count, step counter, step tracking, pedometer]}
      workouts: {label: workout logging, names: [workout tracking, exercise tracking, fitness tracking, activity tracking, track workouts, calories, calorie tracking]}
      auto_detect: {label: automatic workout detection, names: [auto detect, auto detection, auto tracking, auto start, automatic tracking, automatic workout detection, automatic activity recognition, workout detection, tracks automatically]}
      guided: {label: guided workouts, names: [guided workouts, guided workout, guided sessions, guided exercise, on-screen workouts, animated workouts, workout guidance, exercise guidance]}
      laps: {label: swim lap counting, names: [swim tracking, swimming tracking, swim laps, swimming laps, lap counting, lap counter, lap tracking, pool laps, pool lengths, stroke count, SWOLF]}
      floors: {label: floor and elevation counting, names: [floors, floors climbed, floor counting, flights of stairs, stair counting, altimeter, barometer, elevation, altitude]}
      routes: {label: pace and route tracking, names: [pace and route, route and pace, pace and distance, route tracking, pace tracking, distance tracking]}
      phone_gps: {label: connected GPS from your phone, names: [connected GPS, phone GPS, "phone's GPS", tethered GPS, GPS from my phone, GPS via phone, shared GPS]}
      plans: {label: training plans, names: [training plans, training plan, running coach, race predictor, VO2 max, training load, advanced metrics]}
      triathlon: {label: a triathlon mode, names: [triathlon, triathlon mode, multisport mode, duathlon, ironman]}
      golf: {label: golf course distances, names: [golf, golfing, golf mode, yardages]}
  extras:
    type: set
    label: Extras
    names: [extras, extra features]
    phrase: has {}
    phrase_no: doesn't have {}
    wanted: "{}"
    explanation: Extras are the smaller conveniences that only some watches have, such as maps, apps or a voice assistant.
    advice: Pay only for what you will use. Maps and dual-band GPS help in the hills, while an always-on display is handy but can shorten battery life.
    means:
      wake_screen: "so it needn't glow in meetings or in bed"
      always_on: "so the time stays in view without a flick of the wrist"
      maps: "so you can see where you are with no phone signal"
      dual_band: "which keeps your track truer among trees, cliffs and tall buildings"
      assistant: "so you can set timers or ask questions aloud, usually with an internet connection"
      apps: "so you can add things like travel tickets or new watch faces"
      fast_charge: "so a top-up while you shower gives you hours of use"
      solar: "which stretches the time between charges but rarely replaces the cable"
      torch: "which is handy for a dark tent or finding the keyhole"
      sapphire: "which resists scratches far better than ordinary glass does"
      swappable: "so you can change the look or replace a worn strap yourself"
      location: "so people you choose can see where you are, provided it has a connection"
    ask_technical: Do you want maps, dual-band GPS, an always-on display, apps or a voice assistant?
    ask_use: What else would make it more useful to you?
    importance: 1
    values:
      wake_screen: {label: a screen that can stay dark until woken, names: [tap to wake, touch to wake, raise to wake, stays dark, stay dark, staying dark, remain dark, stays black, stay black, darkened screen]}
      always_on: {label: an always-on display, names: [always-on display, always-on screen, always on time, AOD]}
      maps: {label: offline maps, names: [maps, offline maps, topo maps, topographic maps, mapping, turn by turn, map navigation]}
      dual_band: {label: dual-band GPS, names: [dual band, dual-band GPS, multi-band, multiband GPS, dual frequency, L5]}
      assistant: {label: a voice assistant, names: [voice assistant, voice control, voice commands, Alexa, Siri, Google Assistant]}
      apps: {label: an app store, names: [app store, third party apps, download apps, install apps, Play Store]}
      fast_charge: {label: fast charging, names: [fast charging, fast charge, quick charge, rapid charging]}
      solar: {label: solar charging, names: [solar, solar charging, solar powered]}
      torch: {label: an LED flashlight, names: [flashlight, LED torch, built-in torch]}
      sapphire: {label: sapphire glass, names: [sapphire, sapphire crystal, scratch resistant, scratchproof]}
      swappable: {label: swappable straps, names: [swappable straps, interchangeable straps, interchangeable bands, changeable strap, change the strap, quick release]}
      location: {label: live location sharing, names: [location sharing, live tracking, live location, geofence, safe zones]}
  colours:
    type: set
    label: Colours sold
    incidental: true
    names: [colour, colours, color, colors, colourway, colorway, colour options, color options]
    phrase: comes in {}
    phrase_no: doesn't come in {}
    wanted: "{}"
    explanation: The colours sold are the colours that you can order the watch in, going mainly by its strap.
    advice: Black, grey and navy go with almost anything. If the straps are swappable, you can easily change the colour later.
    ask_technical: Is there a colour that you want, or one to avoid?
    ask_use: What colours do you usually wear?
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
    explanation: The customer rating is the average score that buyers have given the watch, out of five stars.
    advice: Anything from four stars up means that most buyers are happy. Use the rating to split two watches that both do what you need.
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
    explanation: In the box means the items packed with the watch, such as a charging cable, a wall plug or a spare strap.
    advice: Every rechargeable watch here comes with its cable, but many leave out the wall plug. The rest is cheap to buy, so don't let it decide.
    ask_technical: Is there anything that has to come in the box?
    ask_use: Which odds and ends would you rather not buy separately?
    importance: 1
    values:
      cable: {label: a charging cable, names: [charging lead, USB cable, charger included, included charger, comes with a charger]}
      plug: {label: a wall plug, names: [mains plug, power adapter, wall adapter, wall charger, power brick]}
      stand: {label: a charging stand, names: [charging dock, charging cradle, bedside stand]}
      spare_strap: {label: a spare strap, names: [extra strap, second strap, spare band, extra band]}
      protector: {label: a screen protector, names: [protective film, screen guard]}
      pouch: {label: a travel pouch, names: [carry pouch, storage pouch]}
      cloth: {label: a polishing cloth, names: [cleaning cloth, microfibre cloth]}
      guide: {label: a printed manual, names: [user manual, instruction booklet, quick-start guide]}

needs:
  rare_charging:
    label: going days between charges
    wanted: several days of battery life
    phrases: [hate plugging it in every night, I forget to charge things, no daily charging, should last several days,
      nightly charging is out, don't want it dying midweek, a few days between charges, doesn't need charging often,
      survives a missed charge, not always on the charger, not topping it up each evening,
      mine is flat by the end of the day, my watch keeps running out of juice, don't want to take it off to charge,
      sick of hunting for the charger, always dead when I need it, no docking it at bedtime, lasts a long weekend]
    wants: [battery_days >= 4]
    why: A battery that lasts several days lets you forget the charger for a night or two and wear the watch in bed.
  weekly_charging:
    label: going a week between charges
    wanted: a week of battery life
    phrases: [charge it once a week, lasts the whole week, one weekly top-up, a full week per charge,
      only plug it in on Sundays, a week away without the cable, goes all week long, weekly charging at most,
      charged weekly, five days of hiking with no sockets, away all week for work without a plug]
    wants: [battery_days >= 7]
    why: The battery has to see out the whole week, so that one regular top-up is all it needs.
  weeks_away:
    label: going weeks between charges
    wanted: weeks of battery life
    phrases: [lasts for weeks, long stretches without charging, a fortnight away from sockets, hardly ever charge it,
      leave the charger at home on holiday, off grid for ages, charge it twice a month, I travel for weeks on end]
    wants: [battery_days >= 14]
    why: A very long-lasting battery gets you through a whole trip without a cable or a socket.
  general_fitness:
    label: everyday exercise
    phrases: [everyday workouts, I go to the gym, trying to get fit, keep track of my exercise, lifting weights and cardio,
      I want to lose weight, mostly for fitness, I do lots of different sports, strength sessions and spin class, I'm very active,
      tracks my activities, different kinds of workout, sports tracking]
    wants: [activity has workouts, heart_rate == true]
    why: Logging each session along with your pulse shows how hard you worked and whether you are getting fitter.
  running:
    label: running and cycling
    phrases: [I go running, mainly runs and bike rides, I jog most mornings, I cycle a lot, see how far I ran,
      know how fast I'm going, map of my run afterwards, starting couch to 5k, record my routes]
    wants: [activity has routes, heart_rate == true]
    why: Route tracking shows how far and how fast you went, and your pulse shows how hard it was.
  phone_free_routes:
    label: recording routes without a phone
    phrases: [run without my phone, leave my phone at home when training, record my route by itself,
      hate carrying a phone on rides, no pocket for a phone when jogging, distance without needing my mobile,
      reliable location tracking outdoors, knows where I ran on its own]
    wants: [gps == true]
    why: With no phone to borrow a position from, the watch needs its own satellite receiver.
  phone_routes:
    label: recording routes through your phone
    phrases: [get my route from the phone, I take my phone on runs, pace comes from my mobile, use the phone for location,
      pairs with my phone to map runs, my phone can do the tracking, borrow the phone's positioning, phone is with me when I jog]
    wants: [activity has phone_gps]
    why: If your phone comes along anyway, the watch can borrow its position and save its own battery.
  hands_off_logging:
    label: logging workouts automatically
    phrases: [no digging through menus, I forget to press start, knows when I start exercising, records workouts by itself,
      recognises what sport I'm doing, switch activities without fiddling, don't want to select a workout,
      picks up my activity automatically, handles workouts with no fuss, hate going into the menu each time]
    wants: [activity has auto_detect]
    why: A watch that recognises exercise starts recording by itself, so nothing is lost when you forget to press start.
  rest_or_train:
    label: knowing when to rest
    phrases: [should I train hard or rest, tell me when to ease off, avoid overtraining, am I ready for another session,
      know if my body has bounced back, when to take a rest day, I keep burning myself out, push today or go easy]
    wants: [health has recovery]
    why: A recovery score weighs your sleep, heart data and recent effort to suggest whether to push on or ease off.
  coaching:
    label: being led through a workout
    phrases: [show me which exercises to do, follow a routine on my wrist, talk me through a session, like a personal trainer,
      I never know what workout to do, follow-along yoga or pilates, coach me through each move, short led sessions at home]
    wants: [activity has guided]
    why: Guided workouts show and time each move on your wrist, so you don't have to plan the session.
  racing:
    label: training for a race
    phrases: [training for a marathon, chasing a personal best, I do interval sessions, got a half marathon coming,
      serious endurance training, structured race preparation, want to get faster, I run with a club]
    wants: [gps == true, activity has plans]
    why: Race training depends on accurate pace and distance, and a plan builds up your sessions week by week.
  triathlon:
    label: triathlons
    phrases: [swim bike run races, I'm a triathlete, time my transitions, brick sessions, three sports in one race,
      signed up for a sprint tri, open water then bike then run, racing a 70.3]
    wants: [activity has triathlon, water >= swim]
    why: The watch has to survive the swim, then switch from sport to sport without stopping the clock.
  all_day_events:
    label: very long outings
    phrases: [I run ultramarathons, hundred mile races, recording from dawn to dawn, multi-day bikepacking,
      must not die mid ultra, overnight endurance events, track several long days of trekking, 24 hour races]
    wants: [gps_hours >= 30]
    why: Recording a route drains the battery far faster than ordinary wear, and it has to last until you finish.
  pool:
    label: swimming
    phrases: [I swim a lot, I go swimming, count my lengths, laps at the local pool, I lose count in the pool,
      track my swims, morning lane swimming, I'm a swimmer, log my front crawl, I do lengths, swim tracking]
    wants: [activity has laps, water >= swim]
    why: The watch has to be safe in the pool, and counting lengths for you means never losing track.
  getting_wet:
    label: use in the water
    wanted: something safe to wear in the water
    phrases: [keep it on in the shower, wear it underwater, don't want to remove it for baths, splashing about at the beach,
      survives a dunking, my hands are always in water, fine in the sea, okay to get soaked,
      don't want to take it off to wash up, my last one died in the rain]
    wants: [water >= swim]
    why: A splash rating covers little more than rain, so regular soakings call for a watch sealed for swimming.
  water_sports:
    label: water sports
    phrases: [I surf, whitewater kayaking, jet skiing and wakeboarding, snorkelling on holiday, I go kitesurfing,
      dinghy sailing and capsizing, rough waves, water skiing]
    wants: [water >= watersports]
    why: Hitting the water at speed puts more pressure on the seals than swimming does.
  diving:
    label: scuba diving
    phrases: [I scuba dive, show my depth underwater, I go freediving, reef dives on holiday, log my dives, wreck diving,
      getting my diving certificate, going down with a tank]
    wants: [water >= dive]
    why: Pressure builds quickly with depth, and only a watch tested for diving can be trusted down there.
  stairs:
    label: counting flights of stairs
    phrases: [I take the stairs a lot, count the flights I go up, how much I have climbed, I skip the lift,
      never use the elevator, total ascent on hills, credit for all those staircases, how high up I am]
    wants: [activity has floors]
    why: A watch that senses changes in height can credit you for stairs and hills as well as steps.
  walking:
    label: moving more each day
    phrases: [how much I walk each day, hit ten thousand a day, I sit too much, daily dog walks, nudge me to move,
      just basic activity, walking between meetings, on my feet all day, counts my steps]
    wants: [activity has steps]
    why: A running step count shows how much you really move and gives you a daily goal.
  hiking:
    label: finding your way outdoors
    phrases: [I hike in the mountains, don't want to get lost, find my way on trails, backcountry trekking,
      follow a path without paper maps, exploring remote places, directions with no signal, hillwalking in fog]
    wants: [gps == true, extras has maps]
    why: Satellite positioning and stored maps show where you are, even with no phone signal.
  hard_signal:
    label: accurate tracking in difficult places
    phrases: [signal drops under trees, running between tall buildings, my track zigzags in the city, deep valleys and canyons,
      pinpoint position in forests, keeps a fix near cliffs, old watch drifted off course, skyscrapers ruin my distance]
    wants: [extras has dual_band]
    why: Buildings, cliffs and trees bounce or block satellite signals, and listening on two frequencies cuts down the errors.
  rough_use:
    label: taking knocks
    wanted: a tough build
    phrases: [I work on building sites, it will get knocked about, I break watches, needs to be tough, really durable,
      bashed against rocks, I'm clumsy with my things, hard manual job, can take a beating]
    wants: [style == rugged]
    why: A rugged watch has a reinforced case and a raised rim that take the knocks instead of the screen.
  golf:
    label: playing golf
    phrases: [distance to the green, eighteen holes on Saturdays, I'm a golfer, help choosing a club, lower my handicap,
      yards to the pin, keep my scorecard, out on the fairway]
    wants: [activity has golf]
    why: Knowing how far it is to the green helps you choose the right club.
  after_dark:
    label: seeing in the dark
    phrases: [light my way at night, find things in a dark tent, need a torch, see the path after sunset,
      a lamp on my wrist, get up without switching lights on, handy beam for camping, find the keyhole at night]
    wants: [extras has torch]
    why: A proper lamp in the case lights a path or a tent far better than a glowing screen.
  phone_free_music:
    label: music without a phone
    wanted: music without your phone
    phrases: [playlists on it without my phone,
      music without my phone, listen to songs with just the watch, play music when the phone's at home,
      earbuds straight to the watch, keep my albums on it, train to music phone free, podcasts without carrying a mobile,
      load my own tracks, I want it to play music]
    wants: [music >= storage]
    why: Songs stored on the watch play straight to wireless headphones, so your phone can stay at home.
  music_remote:
    label: controlling your phone's music
    wanted: controls for your phone's music
    phrases: [change the song from my wrist, pause without getting my phone out, adjust the volume on the watch,
      next track while my phone stays pocketed, shuffle music hands free, a remote for my player,
      hate fishing out my phone to skip, manage what's playing]
    wants: [music >= controls]
    why: Controls on your wrist let you pause, skip and change the volume while the phone stays in your pocket.
  glance_messages:
    label: glancing at messages
    wanted: messages on your wrist
    phrases: [see who texted me, have a quick look at a message, show messages when I ask, peek at a message, stop checking my phone so much, WhatsApp on my wrist, glance at emails,
      don't miss anything important, subtle alerts, buzz when something comes in, calendar reminders,
      I keep missing texts, don't want to pull my phone out for every ping]
    wants: [messages >= previews]
    why: A preview on your wrist shows who has written and whether it can wait.
  busy_hands:
    label: replying when your hands are full
    wanted: quick replies to messages
    phrases: [respond when my hands are full, send a short answer from my wrist, reply without getting my phone out,
      message people from the watch, fire back a yes or no, respond to texts on the go, one tap responses,
      write back while carrying things]
    wants: [messages >= replies]
    why: Ready-made replies go with a single tap, so you can answer without finding your phone.
  wrist_calls:
    label: taking calls on your wrist
    wanted: calls on your wrist
    phrases: [talk through the watch, pick up when my phone's across the room, speak to people hands free,
      chat while I'm cooking, ring someone from my wrist, answer the phone on it, have a conversation on the watch,
      can't reach my phone when it rings]
    wants: [calls >= bluetooth]
    why: A microphone and speaker in the watch let you talk while your phone is somewhere nearby.
  reachable:
    label: staying reachable without a phone
    wanted: calls without your phone
    phrases: [reachable with my phone at home, replace my phone entirely, ring people with no phone nearby, its own number,
      stay connected without a mobile, its own data plan, get texts miles from my phone, phones are banned at work]
    wants: [calls >= cellular]
    why: Away from your phone, the watch needs its own mobile connection for calls and messages to get through.
  paying:
    label: paying from your wrist
    phrases: [pay for things with it, buy a coffee without my wallet, tap in on the train, leave my cards at home,
      pay at the till, use it in shops, no cash on me after runs, bank card on my wrist, tap for the bus or tube]
    wants: [payments == true]
    why: The watch holds your bank card, so you can pay at a reader with no wallet or phone.
  office:
    label: the office
    wanted: a look that suits the office
    phrases: [wear it to the office, looks professional, fine in meetings, smart enough for work, shouldn't look like gym gear,
      goes with work clothes, looks nice for any occasion, discreet and modest looking, nothing flashy,
      discreet in meetings, for the office]
    wants: ["style in clean, dressy"]
    why: A plain or dressy design goes with work clothes and doesn't draw attention in meetings.
  formal:
    label: formal occasions
    phrases: [goes with a suit, dinners with clients, boardroom appropriate, weddings and black tie, looks like fine jewellery,
      evening wear, sophisticated and upmarket, nothing cheap or tacky looking, black tie]
    wants: [style == dressy]
    why: Polished metal and a classic design sit better with a suit or evening wear than sporty plastic does.
  real_watch:
    label: the look of a traditional watch
    wanted: the look of a traditional watch
    phrases: [looks like a normal watch, shouldn't look like a gadget, a proper dial with hands, nobody can tell it's smart,
      old fashioned clock face, a real timepiece first, passes for a regular wristwatch, not a computer on my wrist]
    wants: [kind == hybrid]
    why: A hybrid has real moving hands and keeps its smart features tucked out of sight.
  dark_until_touched:
    label: keeping the screen dark until you touch it
    wanted: a screen that stays dark until you touch it
    phrases: [dark until I tap it, only lights up when I ask, screen off unless I need it, no glowing during meetings,
      wakes when touched, blank the rest of the time, doesn't flash at people, shows things only when prompted]
    wants: [extras has wake_screen, touchscreen == true]
    why: A screen that stays dark until you tap it won't light up and distract anyone.
  constant_time:
    label: keeping the time always in view
    phrases: [hate flicking my wrist to see it, screen never switches off, display visible constantly, no blank screen,
      read it without waking it, stats showing the whole time, glance without raising my arm, keep the display lit]
    wants: [extras has always_on]
    why: An always-on display lets you read the time at a glance, with no tap or flick of the wrist.
  under_cuff:
    label: fitting under a cuff
    wanted: something slim enough for a cuff
    phrases: [fits under a shirt cuff, disappears beneath my sleeve, doesn't snag on clothes, sits flat on the wrist,
      hidden under my jacket sleeve, shouldn't stick out, I wear tight cuffs, vanishes under a cuff]
    wants: [thickness_mm <= 11]
    why: A slim case slides beneath a close-fitting sleeve instead of catching on it.
  small_wrist:
    label: a small wrist
    phrases: [I have tiny wrists, most watches swamp my arm, not too big, a small face, narrow wrists, something delicate,
      a smaller watch, big dials look silly on me]
    wants: [case_mm <= 40]
    why: A smaller case sits flat on a narrow wrist without hanging over the edges.
  barely_there:
    label: round-the-clock comfort
    wanted: something light enough to wear day and night
    phrases: [forget I'm wearing it, comfortable all day and night, barely feel it, stays out of the way, comfy in bed,
      shouldn't drag on my arm, hate feeling a lump there, unnoticeable when I move, my wrist aches under a big watch]
    wants: [weight_g <= 40]
    why: A light watch doesn't drag or shift about, so it is easy to forget, even in bed.
  large_text:
    label: reading without squinting
    wanted: a big, readable face
    phrases: [my eyesight is poor, read it without glasses, large text, a big screen, can't see tiny writing,
      bigger display, I struggle with small icons, big clear numbers]
    wants: [case_mm >= 44]
    why: A bigger face has room for larger letters and icons.
  sunshine:
    label: reading in bright sun
    wanted: a screen that you can read in bright sun
    phrases: [readable in the sun, I'm outdoors a lot, see the screen outside, tired of shading the display,
      clear on sunny days, no squinting at midday, visible in broad daylight, screen shouldn't wash out,
      can't see my old screen outdoors]
    wants: [sunlight >= easy]
    why: Direct sun washes out a dim screen, while a bright or reflective one stays clear.
  poor_nights:
    label: understanding your sleep
    phrases: [I wake up tired, how well I slept, restless nights, I have insomnia, hours of rest I get,
      shifts wreck my nights, track me overnight, always exhausted in the morning]
    wants: [sleep == true]
    why: Sleep tracking shows how long you slept and how often you stirred, which can reveal patterns behind tired mornings.
  health_basics:
    label: keeping an eye on your health
    wanted: basic health tracking
    phrases: [general health tracking, monitor my wellbeing, just the health basics, keep an eye on my vitals,
      heart and sleep, trying to live healthier, simple wellness stats, basic health monitoring]
    wants: [heart_rate == true, sleep == true]
    why: Your pulse and your sleep are two of the simplest signs of how you are doing from week to week.
  heart_worries:
    label: watching your heart rhythm
    phrases: [I get palpitations, irregular heartbeat, a trace to show my doctor, heart problems in the family,
      my chest flutters sometimes, cardiologist suggested one, worried about arrhythmia, heart skips beats]
    wants: [health has ecg]
    why: An ECG records your heart's rhythm at the moment you feel something, giving you a trace to show your doctor.
  falls:
    label: getting help after a fall
    phrases: [get help if I fall, for an elderly parent living alone, unsteady on my feet, alert someone if I collapse,
      in case I crash my bike, worried about tripping at home, raise the alarm after an accident, I get dizzy spells]
    wants: [health has fall]
    why: Fall detection notices a hard fall and alerts someone if you don't respond.
  tension:
    label: managing stress
    phrases: [I get anxious, help me calm down, work is really stressful, notice when I'm tense, remind me to breathe,
      help me unwind, feeling overwhelmed lately, keep tabs on my stress]
    wants: [health has stress]
    why: Stress tracking spots signs of tension in your heartbeat, so you can pause before it builds.
  periods:
    label: following your cycle
    phrases: [know when my period is due, log my monthly cycle, trying for a baby, fertile window, track PMS symptoms,
      my periods are irregular, time of the month, record cramps and flow]
    wants: [health has cycle]
    why: Period tracking learns your pattern from the dates that you log and estimates when the next one is due.
  child:
    label: a child
    phrases: [for my eight year old, know where my child is, too young for a phone, my kid walks to school,
      present for a little one, parental controls, keep tabs on my kids, for a primary schooler]
    wants: [kind == kids]
    why: A child's watch is simple to use and leaves the settings in a parent's hands.

glossary:
  GPS:
    names: [GNSS, GLONASS, Galileo]
    explanation: GPS is positioning by satellite, which a watch uses to work out your route, distance and pace outdoors.
  connected GPS:
    names: [phone GPS, tethered GPS]
    explanation: Connected GPS means that the watch borrows your phone's position, so routes are recorded only when the phone comes along.
  dual-band GPS:
    names: [dual band, multi-band, dual frequency, L5]
    explanation: Dual-band GPS listens to satellites on two frequencies, which keeps your track truer near tall buildings, cliffs and trees.
  AMOLED:
    names: [OLED]
    explanation: AMOLED is a kind of screen whose pixels make their own light. It gives vivid colour and true black, but uses more power when left on.
  LCD:
    names: [TFT]
    explanation: LCD is a kind of backlit screen. It keeps the price down, but has greyer blacks and duller colours than AMOLED.
  MIP:
    names: [memory in pixel, transflective]
    explanation: MIP, or memory-in-pixel, is a muted, low-power screen that reflects daylight. It gets clearer in the sun, but looks dull indoors.
  e-paper:
    names: [e-ink]
    explanation: E-paper is a paper-like screen that uses power mainly when its picture changes. It is always visible and easy to read in daylight.
  always-on display:
    names: [AOD]
    explanation: An always-on display keeps showing the time instead of going blank. On lit screens, that costs some battery life.
  nits:
    explanation: Nits are the unit of screen brightness. About a thousand or more reads well in the sun.
  hybrid:
    names: [hybrid watch, hybrid smartwatch]
    explanation: A hybrid is a watch with real moving hands and some smart features built in behind them, so it passes for a traditional watch.
  ATM:
    names: [5 ATM, 10 ATM, atmospheres]
    explanation: ATM is a rating for water pressure. A watch marked 5 ATM suits swimming, and 10 ATM suits faster water sports.
  IP67:
    names: [IP rating, IP68]
    explanation: IP67 is a rating for keeping out dust and surviving a brief dip in still water. It covers rain and splashes, but not swimming.
  EN 13319:
    explanation: EN 13319 is a European standard for the depth gauges that divers use. A watch that meets it is built for scuba diving.
  MIL-STD:
    names: [MIL-STD-810, military grade]
    explanation: MIL-STD refers to a set of US military tests for shock, heat, cold and the like. It suggests that a watch can take rough treatment.
  LTE:
    names: [cellular, 4G]
    explanation: LTE is a mobile connection in the watch itself, for calls and messages with no phone nearby. It usually needs a monthly fee.
  eSIM:
    explanation: An eSIM is a SIM built into the watch and set up in software, so it can join a mobile network with no card to insert.
  Bluetooth:
    names: [BLE]
    explanation: Bluetooth is the short-range radio link between the watch and your phone or headphones. It reaches about ten metres.
  NFC:
    names: [near field communication]
    explanation: NFC, or near-field communication, is the very short-range radio that lets you pay by holding the watch to a card reader.
  ANT+:
    explanation: ANT+ is a low-power radio standard that links a watch to sports sensors, such as chest straps and bike power meters.
  ECG:
    names: [EKG, electrocardiogram]
    explanation: An ECG is a recording of your heart's electrical rhythm, taken by resting a finger on the watch. You can show it to a doctor.
  AFib:
    names: [atrial fibrillation]
    explanation: AFib, or atrial fibrillation, is a common irregular heart rhythm that some watches can flag for a doctor to check.
  HRV:
    names: [heart rate variability]
    explanation: HRV, or heart rate variability, is how much the gaps between heartbeats vary. Watches use it as a sign of recovery and stress.
  SpO2:
    names: [blood oxygen, pulse ox]
    explanation: SpO2 is an estimate of how fully your blood is loaded with oxygen. On a watch it is a rough guide, not a medical reading.
  optical sensor:
    names: [PPG, optical heart rate]
    explanation: An optical sensor reads your pulse by shining light into the skin and measuring what comes back. It works best with a snug strap.
  VO2 max:
    explanation: VO2 max is the most oxygen that your body can use in hard exercise. Watches estimate it to show whether you are getting fitter.
  recovery score:
    names: [readiness score, training readiness]
    explanation: A recovery score is a daily figure, drawn from sleep, heart data and recent effort, that suggests how ready you are to train.
  sleep stages:
    names: [REM, deep sleep]
    explanation: Sleep stages are light, deep and dreaming (REM) sleep. A watch estimates them from movement and pulse, so treat them as a rough guide.
  automatic workout detection:
    names: [auto detect, auto tracking]
    explanation: Automatic workout detection means that the watch recognises when you are exercising and records it without being told.
  guided workouts:
    names: [guided sessions, on-screen workouts]
    explanation: Guided workouts are routines that the watch shows and times one move after another, so you just follow along.
  quick replies:
    names: [canned replies, quick reply]
    explanation: Quick replies are short ready-made answers that you send from the watch with a tap, without getting your phone out.
  altimeter:
    names: [barometric altimeter, barometer]
    explanation: An altimeter measures height from air pressure, which lets a watch count the floors and hills that you climb.
  accelerometer:
    explanation: An accelerometer is the motion sensor that counts your steps and notices movement in the night.
  SWOLF:
    explanation: SWOLF is a swimming efficiency score that adds your strokes to your seconds for one length, so lower is better.
  fall detection:
    names: [incident detection]
    explanation: Fall detection notices a hard fall and alerts a contact if you don't respond. It needs a phone nearby or its own mobile connection.
  sapphire:
    names: [sapphire glass, sapphire crystal]
    explanation: Sapphire is a very hard, clear cover for the face, which resists scratches far better than ordinary glass.
  bezel:
    explanation: The bezel is the rim around the face. It helps to shield the glass, and on some watches it turns to scroll through menus.
  crown:
    explanation: The crown is the knob on the side of the case, which you press or turn to work the watch.
  LED:
    explanation: An LED, or light-emitting diode, is the small, low-power lamp in a watch's flashlight and pulse sensor.
  safe zones:
    names: [geofence, geofencing]
    explanation: Safe zones are areas drawn on a map that alert a parent when a child's watch enters or leaves them.
  fitness band:
    names: [activity band]
    explanation: A fitness band is a slim, light tracker for steps, pulse and sleep. It costs less than most watches, but has little room for a screen.
  fitness watch:
    explanation: A fitness watch puts exercise and health tracking first. It has fewer phone features than an everyday smartwatch, but usually lasts longer on a charge.
  sports watch:
    names: [multisport watch]
    explanation: A sports watch is built for serious training, with its own GPS, training plans and detailed figures on pace and recovery.
  outdoor watch:
    names: [adventure watch]
    explanation: An outdoor watch has a tough case, its own GPS and a long-lasting battery for days in the hills. It tends to be big and heavy.
  analogue:
    names: [analog]
    explanation: Analogue means showing the time with real hands on a dial, as a traditional watch does.
  dial:
    explanation: The dial is the face of a watch, behind the hands. On some hybrids, a small screen shows through it.
  hidden screen:
    names: [hidden display]
    explanation: A hidden screen sits behind the dial and shows only when you wake it. It is discreet, but can be faint in strong sun.
  raise to wake:
    names: [tap to wake]
    explanation: Raise to wake lights the screen when you lift your wrist, while tap to wake waits for your touch. Both save battery.
  complication:
    names: [complications]
    explanation: A complication is a small extra reading on the watch face, such as the date, the weather or your steps.
  message previews:
    names: [notifications]
    explanation: Message previews show the sender and the start of a text on your wrist, so you can decide whether to get your phone out.
  Bluetooth calling:
    names: [Bluetooth calls]
    explanation: Bluetooth calling lets you talk through the watch's speaker and microphone, as long as your phone is within about ten metres.
  music storage:
    names: [offline music]
    explanation: Music storage keeps songs on the watch itself, so you can listen on wireless headphones with no phone nearby.
  offline maps:
    names: [topo maps]
    explanation: Offline maps are stored on the watch, so you can see where you are with no phone or mobile signal.
  voice assistant:
    explanation: A voice assistant lets you set timers, ask questions or send messages by speaking to the watch. It usually needs an internet connection.
  app store:
    explanation: An app store lets you add programs to the watch, such as music services, travel tickets or new watch faces.
  Wear OS:
    explanation: Wear OS is Google's software for smartwatches. It offers plenty of apps and is made to pair with Android phones.
  solar charging:
    explanation: Solar charging tops up the battery from sunlight on the face. It stretches the time between charges, but rarely replaces the cable.
  fast charging:
    explanation: Fast charging puts hours of use into the battery in a few minutes, so you can top up while you shower.
  coin cell:
    names: [button cell]
    explanation: A coin cell is a small, flat battery that you replace instead of recharging. It can run a simple watch for months.
  stress tracking:
    explanation: Stress tracking estimates how tense you are from small changes in your heartbeat, and can prompt you to take a break.
  skin temperature:
    explanation: Skin temperature is measured at your wrist, usually overnight. It shows changes from your normal level, and doesn't replace a thermometer.
  period tracking:
    explanation: Period tracking lets you log your cycle and symptoms, then estimates when your next period is due.
  resting heart rate:
    explanation: Resting heart rate is your pulse when you are completely relaxed. It tends to fall as you get fitter.
  heart rate zones:
    explanation: Heart rate zones are ranges of pulse from easy to flat out. They help you to train at the right effort.
  training load:
    explanation: Training load adds up how long and how hard you have exercised lately, to show whether you are doing too much or too little.
  training plans:
    explanation: Training plans set out your sessions week by week towards a goal, such as a race, and the watch prompts you through each one.
  triathlon mode:
    names: [multisport mode]
    explanation: Triathlon mode records a swim, a ride and a run as one event, switching between them at the press of a button.
  lap counting:
    explanation: Lap counting uses the watch's motion sensors to notice each turn in the pool, so it can total your lengths and distance.
  dive computer:
    explanation: A dive computer tracks your depth and time underwater and works out how to come up safely. It doesn't replace dive training.
  live location sharing:
    names: [location sharing]
    explanation: Live location sharing lets people that you choose see where the watch is on a map. It needs a mobile connection or a phone nearby.
  silicone:
    explanation: Silicone is a soft, rubbery strap material that shrugs off sweat and water and rinses clean.
  resin:
    explanation: Resin is a tough, light plastic used for the cases of sports watches. It takes knocks well, but looks less smart than metal.
  titanium:
    explanation: Titanium is a metal that is about as strong as steel but much lighter, so it keeps a big watch wearable.

unlisted:
  the warranty:
    phrases: [warranty, guarantee, extended warranty, am I covered, cover for faults, accidental damage cover]
    tip: One or two years is usual for smartwatches, and cracked screens and worn straps are seldom covered.
  the returns policy:
    phrases: [returns policy, return it, refund, send it back, exchange, free returns, change my mind, money back]
    tip: Keep the packaging and check the terms before opening it, as some sellers treat unsealed electronics differently.
  the delivery details:
    phrases: [delivery, shipping, postage, when would it arrive, get here by, next day delivery, ship abroad, ships today]
    tip: If it is for a trip or a race, allow a few spare days to set it up and try it.
  any discounts:
    phrases: [discount, promo code, voucher, go on sale, Black Friday deal, price match, special offer, student discount]
    tip: Smartwatches often get cheaper in the big seasonal sales, or when a newer model comes out.
    nearest: price
  the ways to pay for it:
    phrases: [instalments, finance, pay later, spread the payments, interest-free credit, Klarna, PayPal, pay monthly]
    tip: With any instalment plan, compare the total that you would repay with the cash price.
    nearest: price
  the stock level:
    phrases: [in stock, out of stock, sold out, restock, available right now, availability, many left, back order]
    tip: Stock often varies by colour and size, so it helps to have a second choice in mind.
  anywhere to try it on:
    phrases: [try it on, try before I buy, showroom, home trial, demo unit, see it in person, physical shop]
    tip: To judge the size at home, cut a piece of card as wide as the case and lay it on your wrist.
    nearest: case_mm
  the country of manufacture:
    phrases: [where is it made, where is it manufactured, made in China, made in Europe, country of origin, which country, where it's assembled]
    tip: Most smartwatches are assembled in Asia, wherever the brand is based, and the box usually names the country.
  the release date:
    phrases: [release date, when did it come out, latest generation, model year, successor, how old is the model, launch date, this year's model]
    tip: Many ranges are renewed every year or two, and the changes between generations are often small.
  the resale value:
    phrases: [resale value, hold its value, trade in, depreciation, sell it second hand, sell it on, part exchange]
    tip: Smartwatches tend to lose value quickly, though keeping the box and charger helps when you sell.
  the charging time:
    phrases: [charging time, charge time, take to charge, how long to charge, recharge time, time to full, sit on the charger, 0 to 80 percent]
    tip: Most rechargeable watches fill up in one to two hours.
    nearest: battery_days
  the type of charger:
    phrases: [wireless charging, charge wirelessly, USB-C, Qi pad, magnetic charger, proprietary connector, charging port, same charger as my phone]
    tip: Most watches use their own magnetic puck or clip, and few work on an ordinary wireless phone charger.
  the expected lifespan:
    phrases: [lifespan, how many years will it last, battery wear out, charge cycles, battery degradation, longevity, last for years]
    tip: The battery usually ages first, and often holds noticeably less charge after two to four years.
  the repair options:
    phrases: [repairs, repaired, spare parts, service centre, screen replacement, battery replacement, battery replaceable, get it fixed]
    tip: Most smartwatches are sealed, so a new screen or rechargeable battery is usually a job for the maker or a specialist.
  the length of software support:
    phrases: [software updates, firmware updates, security patches, software support, years of updates, will they update it]
    tip: Two to five years of updates is common, counted from a model's launch rather than the day you buy it.
  any subscription costs:
    phrases: [subscription, monthly fees, membership, paywall, premium tier, ongoing costs, in-app purchases]
    tip: Basic tracking is usually free, but some makers charge monthly for coaching or deeper analysis.
  the supported mobile networks:
    phrases: [mobile networks, which carriers, data plan, roaming, Verizon, Vodafone, my network provider, share my number]
    tip: Only watches with LTE need a mobile plan, and not every network supports them, so ask yours first.
    nearest: calls
  the supported banks:
    phrases: [which banks, my bank, supported cards, Amex, Visa, Mastercard, Revolut, Barclays]
    tip: Support for watch payments varies by bank and country, and your bank can tell you which wallets it works with.
    nearest: payments
  the fitness services it syncs with:
    phrases: [Strava, Apple Health, Google Fit, Health Connect, MyFitnessPal, TrainingPeaks, export FIT files, export my data]
    tip: Many watches pass workouts on through their phone app, and services such as Strava list the makers they work with.
  details of the phone app:
    phrases: [companion app, phone app, what app does it use, is the app any good, app buggy, web dashboard, desktop app]
    tip: A maker's app is usually free to download, so you can look at it and read recent reviews before buying.
  a guide to how easy it is to use:
    phrases: [easy to use, easy to set up, hard to set up, user-friendly, beginner friendly, confusing menus, simple to operate, learning curve]
    tip: Setting up usually means installing a phone app and following its prompts, which takes about half an hour.
  the strap length:
    phrases: [strap length, how long is the strap, wrist circumference, XL strap, extra long strap, strap sizes, go round my wrist]
    tip: Measure just above your wrist bone, as standard straps usually fit wrists of roughly 14 to 20 cm.
  the strap width:
    phrases: [strap width, how wide is the strap, lug width, lug size, 22mm lugs, 20 mm strap, strap fitting, will my old bands fit]
    tip: Standard straps are commonly 18, 20 or 22 mm wide, but some watches take only their own fitting.
  any allergy information:
    phrases: [hypoallergenic, nickel free, latex free, allergy, rash, sensitive skin, eczema, skin irritation]
    tip: Trapped sweat and soap often cause irritation, so keep the strap clean and dry, and ask the maker about known allergies.
    nearest: strap
  the case material:
    phrases: [case material, what's the case made of, titanium, aluminium, plastic body, metal case, ceramic bezel, housing]
    tip: Plastic and aluminium cases are light, steel is tougher but heavier, and titanium is both strong and fairly light.
    nearest: weight_g
  the screen resolution:
    phrases: [resolution, screen resolution, pixels, ppi, pixel density, how sharp is the screen]
    tip: AMOLED screens usually look the sharpest, while reflective ones give up some detail to save power.
    nearest: display
  the choice of watch faces:
    phrases: [watch faces, change the watch face, clock faces, wallpaper, custom face, dial designs, customisable complications, photo background]
    tip: Most watches with a full screen offer a choice of faces, and many let you use your own photo.
    nearest: display
  the storage capacity:
    phrases: [storage capacity, gigabytes, how many GB, internal memory, how many songs, how many tracks fit, how many albums]
    tip: On watches that store music, each free gigabyte holds roughly 150 to 250 songs.
    nearest: music
  the supported streaming services:
    phrases: [streaming services, which music services, YouTube Music, Apple Music, Amazon Music, Tidal, Audible]
    tip: Downloading streamed playlists takes a watch with music storage, support for that service and usually a paid account.
    nearest: music
  the headphones it pairs with:
    phrases: [pair headphones, AirPods, Bluetooth earbuds, connect my earphones, wireless headphones, hearing aids, audio codecs]
    tip: Watches that store music generally pair with ordinary Bluetooth headphones, though hearing aids need checking with their maker.
    nearest: music
  the external sensors it pairs with:
    phrases: [chest strap, ANT+, power meter, cadence sensor, foot pod, external sensors, connect to a treadmill, gym equipment]
    tip: Sports watches often pair with external sensors, but check whether yours use Bluetooth or ANT+.
    nearest: kind
  the accuracy of its readings:
    phrases: [accuracy, how accurate, margin of error, overcount, medical grade, work on tattoos, trust the readings, precision]
    tip: Wrist readings are estimates that work best with a snug fit, and tattoos, cold or hard intervals can upset them.
  anything on blood pressure:
    phrases: [blood pressure, BP, systolic, diastolic, hypertension, blood pressure cuff]
    tip: Few watches measure blood pressure, and a validated upper-arm cuff is the dependable way to check it at home.
  anything on blood sugar:
    phrases: [blood sugar, glucose, glucose monitoring, CGM, Dexcom, diabetes, FreeStyle Libre]
    tip: Don't rely on a watch alone to measure blood sugar, though some can show readings from a separate glucose monitor.
  details of alarms and timers:
    phrases: [alarm clock, smart alarm, silent alarm, timer, stopwatch, countdown, reminders, pill reminder]
    tip: Nearly all smartwatches have a vibrating alarm, and most with a screen add a timer and a stopwatch.
  the vibration strength:
    phrases: [vibration, vibration strength, haptics, feel it buzz, turn the buzzing down, vibration motor]
    tip: Many watches let you adjust the vibration, and a snug strap makes it easier to feel.
  the sound quality:
    phrases: [sound quality, how loud, speaker volume, call quality, is the sound clear, wind noise, hear it outdoors]
    tip: Watch speakers, where fitted, suit short calls in quiet places but struggle against traffic and wind.
    nearest: calls
  the operating temperature:
    phrases: [operating temperature, sauna, steam room, hot tub, below freezing, extreme cold, extreme heat, minus 20]
    tip: Cold drains batteries faster, and most makers advise against saunas, even for watches that you can swim in.
  the privacy terms:
    phrases: [privacy, sell my data, who can see my data, encrypted, kept private, without an account, data protection]
    tip: Most watches send data to the maker's online account, so read its privacy policy and check the sharing settings.
  the supported languages:
    phrases: [languages, change the language, menus in Spanish, Chinese menus, Arabic letters, understand French, language support]
    tip: Most watches offer the major languages, but voice features and non-Latin scripts are less widely supported.
  any camera features:
    phrases: [camera, take photos, selfies, video calls, remote shutter, take pictures]
    tip: Cameras are rare outside children's watches, though many watches can trigger the camera on your phone.
  the Wi-Fi and Bluetooth details:
    phrases: [Wi-Fi, wifi, Bluetooth version, Bluetooth range, wireless range, how far from my phone]
    tip: Bluetooth usually reaches about ten metres indoors, and watches with Wi-Fi use it mainly for downloads and syncing.
  the operating system or processor:
    phrases: [operating system, Wear OS, which OS, processor, chipset, RAM, laggy, how responsive]
    tip: Fuller operating systems run more apps, while simpler ones tend to go much longer between charges.
  details of importing routes:
    phrases: [GPX, GPX import, import a route, load my own route, Komoot, AllTrails, upload a course]
    tip: Many outdoor and sports watches accept GPX routes through their phone app, even if they have no full maps.
    nearest: gps
  details of parental controls:
    phrases: [parental controls, school mode, block strangers, approved contacts, screen time limits, child lock, parent app]
    tip: Children's watches usually let a parent approve contacts and set quiet hours from a phone app.
    nearest: kind
