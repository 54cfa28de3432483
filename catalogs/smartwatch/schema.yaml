# Model-written. The brands and products in this folder are invented.
label: Smartwatches
noun: watch
plural: watches
names: [smartwatch, smart watch, smartwatches, smart watches, watch, watches, wristwatch, wearable]
currency: USD
outside: [Apple Watch, Garmin, Venu, Forerunner, Fenix, Vivoactive, Vivomove, Vivosmart, Fitbit, Fitbit Versa, Samsung watch,
  Galaxy Watch, Pixel Watch, Amazfit, Huawei, Xiaomi, Mi Band, Redmi, Polar, Suunto, Coros, Withings, ScanWatch, Fossil,
  Skagen, MyKronoz, ZeTime, TicWatch, Mobvoi, OnePlus, Casio, G-Shock, Timex, Tag Heuer, Michael Kors, Whoop, Oura,
  Realme, Fitpolo, Lige, Xplora, Rolex, Seiko, Apple, Samsung]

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
    explanation: The price in US dollars, without any mobile plan.
    ask_technical: What is the most that you would spend?
    ask_use: How much would you be comfortable paying?
    importance: 3
  brand:
    type: choice
    label: Brand
    names: [brand, brands, maker, manufacturer]
    phrase: is made by {}
    explanation: The company that makes the watch.
    ask_technical: Is there a brand that you want, or want to avoid?
    ask_use: How do you feel about the makers that you have seen so far?
    importance: 1
  kind:
    type: choice
    label: Type
    names: [type of watch, kind of watch, sort of watch, category]
    phrase: is a {}
    explanation: What the watch is mainly built for, from phone tasks to sport to passing for a traditional watch.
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
    explanation: How long one charge lasts in ordinary use; recording routes and playing music shorten it.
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
    explanation: A satellite receiver in the watch, which records pace and route with no phone nearby.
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
    phrase: records with GPS for {}
    explanation: How long the watch can record a route without a break on one charge.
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
    explanation: The weight with the strap; under about 40 g is easy to forget on the wrist.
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
    explanation: How far the case stands off the wrist; up to about 11 mm slides under a shirt cuff.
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
    explanation: The width of the case; a wider one has room for larger text and a narrower one suits a small wrist.
    ask_technical: What case size do you want, in millimetres?
    ask_use: How large do you like a watch to look on your wrist?
    importance: 1
  style:
    type: choice
    label: Style
    names: [style, styling, appearance, aesthetic, aesthetics]
    phrase: has a {} look
    explanation: How the watch looks on the wrist, and so which clothes it goes with.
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
    explanation: The outline of the case; round looks traditional, while corners fit more text.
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
    explanation: The strap in the box; silicone shrugs off sweat, while leather and steel look smarter.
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
    explanation: AMOLED is vivid, LCD is cheap, MIP and e-paper save power, and a hidden screen shows through a dial.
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
    explanation: How legible the watch stays in direct sun, thanks to a bright screen or a reflective face.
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
    explanation: You tap and swipe the face; buttons work better with gloves or wet hands.
    ask_technical: Do you want a touchscreen?
    ask_use: Would you like to work it by tapping and swiping?
    yes_means: touchscreen == true
    importance: 1
  water:
    type: choice
    ordered: true
    label: Water resistance
    better: higher
    names: [water resistance, water rating, waterproofing, depth rating, IP rating, ATM rating]
    phrase: is rated for {}
    explanation: How much water the watch is built to take; swimming calls for 5 ATM or more.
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
    explanation: The phones that the watch can pair with.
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
    explanation: Controls steer what your phone is playing; storage plays to wireless headphones with no phone nearby.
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
    explanation: Whether you can read messages on the watch, send a short ready-made reply, or write your own.
    ask_technical: Do you need notifications only, quick replies or a full keyboard?
    ask_use: When someone texts you, what would you like to do from your wrist?
    values:
      absent: {label: no message previews}
      previews:
        label: read-only message previews
        names: [notifications, notifs, message alerts, text alerts, message previews, read messages, read texts, see messages]
        accepts: [replies, keyboard]
      replies:
        label: message previews and quick replies
        names: [quick replies, quick reply, wrist replies, canned replies, preset replies, quick responses, replies,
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
    explanation: Alerts let you see and dismiss a call, Bluetooth lets you talk near your phone, and LTE needs no phone.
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
    phrase: makes contactless payments
    phrase_no: can't make payments
    explanation: The watch holds a bank card, so you can pay by holding it to the reader.
    ask_technical: Do you need NFC payments?
    ask_use: Would you like to buy things when you have no wallet or phone on you?
    yes_means: payments == true
  heart_rate:
    type: flag
    label: Heart rate tracking
    better: higher
    names: [heart rate, heartrate, heart rate monitor, heart monitor, heart tracking, heartbeat, pulse, pulse check, HR, HRM, BPM]
    phrase: tracks heart rate
    phrase_no: doesn't measure heart rate
    explanation: A light sensor on the back reads your pulse through the day and during exercise.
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
    explanation: Worn overnight, the watch estimates how long and how well you slept.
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
    explanation: What the watch can tell you about your body beyond pulse and sleep.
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
    phrase: provides {}
    phrase_no: doesn't provide {}
    explanation: The kinds of exercise that the watch can count, recognise or coach.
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
    phrase_no: lacks {}
    explanation: Smaller conveniences that only some watches have.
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

needs:
  rare_charging:
    label: not charging every day
    phrases: [hate plugging it in every night, I forget to charge things, no daily charging, should last several days,
      nightly charging is out, don't want it dying midweek, a few days between charges, doesn't need charging often,
      survives a missed charge, not always on the charger, not topping it up each evening,
      mine is flat by the end of the day, my watch keeps running out of juice, don't want to take it off to charge,
      sick of hunting for the charger, always dead when I need it, no docking it at bedtime, lasts a long weekend]
    wants: [battery_days >= 4]
  weekly_charging:
    label: charging once a week
    phrases: [charge it once a week, lasts the whole week, one weekly top-up, a full week per charge,
      only plug it in on Sundays, a week away without the cable, goes all week long, weekly charging at most,
      charged weekly, five days of hiking with no sockets, away all week for work without a plug]
    wants: [battery_days >= 7]
  weeks_away:
    label: weeks between charges
    phrases: [lasts for weeks, long stretches without charging, a fortnight away from sockets, hardly ever charge it,
      leave the charger at home on holiday, off grid for ages, charge it twice a month, I travel for weeks on end]
    wants: [battery_days >= 14]
  general_fitness:
    label: everyday exercise
    phrases: [everyday workouts, I go to the gym, trying to get fit, keep track of my exercise, lifting weights and cardio,
      I want to lose weight, mostly for fitness, I do lots of different sports, strength sessions and spin class, I'm very active,
      tracks my activities, different kinds of workout, sports tracking]
    wants: [activity has workouts, heart_rate == true]
  running:
    label: running and cycling
    phrases: [I go running, mainly runs and bike rides, I jog most mornings, I cycle a lot, see how far I ran,
      know how fast I'm going, map of my run afterwards, starting couch to 5k, record my routes]
    wants: [activity has routes, heart_rate == true]
  phone_free_routes:
    label: recording routes without a phone
    phrases: [run without my phone, leave my phone at home when training, record my route by itself,
      hate carrying a phone on rides, no pocket for a phone when jogging, distance without needing my mobile,
      reliable location tracking outdoors, knows where I ran on its own]
    wants: [gps == true]
  phone_routes:
    label: routes recorded through your phone
    phrases: [get my route from the phone, I take my phone on runs, pace comes from my mobile, use the phone for location,
      pairs with my phone to map runs, my phone can do the tracking, borrow the phone's positioning, phone is with me when I jog]
    wants: [activity has phone_gps]
  hands_off_logging:
    label: workouts that log themselves
    phrases: [no digging through menus, I forget to press start, knows when I start exercising, records workouts by itself,
      recognises what sport I'm doing, switch activities without fiddling, don't want to select a workout,
      picks up my activity automatically, handles workouts with no fuss, hate going into the menu each time]
    wants: [activity has auto_detect]
  rest_or_train:
    label: knowing when to rest
    phrases: [should I train hard or rest, tell me when to ease off, avoid overtraining, am I ready for another session,
      know if my body has bounced back, when to take a rest day, I keep burning myself out, push today or go easy]
    wants: [health has recovery]
  coaching:
    label: being led through a workout
    phrases: [show me which exercises to do, follow a routine on my wrist, talk me through a session, like a personal trainer,
      I never know what workout to do, follow-along yoga or pilates, coach me through each move, short led sessions at home]
    wants: [activity has guided]
  racing:
    label: training for a race
    phrases: [training for a marathon, chasing a personal best, I do interval sessions, got a half marathon coming,
      serious endurance training, structured race preparation, want to get faster, I run with a club]
    wants: [gps == true, activity has plans]
  triathlon:
    label: triathlons
    phrases: [swim bike run races, I'm a triathlete, time my transitions, brick sessions, three sports in one race,
      signed up for a sprint tri, open water then bike then run, racing a 70.3]
    wants: [activity has triathlon, water >= swim]
  all_day_events:
    label: very long outings
    phrases: [I run ultramarathons, hundred mile races, recording from dawn to dawn, multi-day bikepacking,
      must not die mid ultra, overnight endurance events, track several long days of trekking, 24 hour races]
    wants: [gps_hours >= 30]
  pool:
    label: swimming
    phrases: [I swim a lot, I go swimming, count my lengths, laps at the local pool, I lose count in the pool,
      track my swims, morning lane swimming, I'm a swimmer, log my front crawl, I do lengths, swim tracking]
    wants: [activity has laps, water >= swim]
  getting_wet:
    label: getting it wet
    phrases: [keep it on in the shower, wear it underwater, don't want to remove it for baths, splashing about at the beach,
      survives a dunking, my hands are always in water, fine in the sea, okay to get soaked,
      don't want to take it off to wash up, my last one died in the rain]
    wants: [water >= swim]
  water_sports:
    label: water sports
    phrases: [I surf, whitewater kayaking, jet skiing and wakeboarding, snorkelling on holiday, I go kitesurfing,
      dinghy sailing and capsizing, rough waves, water skiing]
    wants: [water >= watersports]
  diving:
    label: scuba diving
    phrases: [I scuba dive, show my depth underwater, I go freediving, reef dives on holiday, log my dives, wreck diving,
      getting my diving certificate, going down with a tank]
    wants: [water >= dive]
  stairs:
    label: counting your climbing
    phrases: [I take the stairs a lot, count the flights I go up, how much I have climbed, I skip the lift,
      never use the elevator, total ascent on hills, credit for all those staircases, how high up I am]
    wants: [activity has floors]
  walking:
    label: moving more each day
    phrases: [how much I walk each day, hit ten thousand a day, I sit too much, daily dog walks, nudge me to move,
      just basic activity, walking between meetings, on my feet all day, counts my steps]
    wants: [activity has steps]
  hiking:
    label: finding your way outdoors
    phrases: [I hike in the mountains, don't want to get lost, find my way on trails, backcountry trekking,
      follow a path without paper maps, exploring remote places, directions with no signal, hillwalking in fog]
    wants: [gps == true, extras has maps]
  hard_signal:
    label: accurate tracks in difficult places
    phrases: [signal drops under trees, running between tall buildings, my track zigzags in the city, deep valleys and canyons,
      pinpoint position in forests, keeps a fix near cliffs, old watch drifted off course, skyscrapers ruin my distance]
    wants: [extras has dual_band]
  rough_use:
    label: rough treatment
    phrases: [I work on building sites, it will get knocked about, I break watches, needs to be tough, really durable,
      bashed against rocks, I'm clumsy with my things, hard manual job, can take a beating]
    wants: [style == rugged]
  golf:
    label: playing golf
    phrases: [distance to the green, eighteen holes on Saturdays, I'm a golfer, help choosing a club, lower my handicap,
      yards to the pin, keep my scorecard, out on the fairway]
    wants: [activity has golf]
  after_dark:
    label: seeing in the dark
    phrases: [light my way at night, find things in a dark tent, need a torch, see the path after sunset,
      a lamp on my wrist, get up without switching lights on, handy beam for camping, find the keyhole at night]
    wants: [extras has torch]
  phone_free_music:
    label: listening without a phone
    phrases: [playlists on it without my phone,
      music without my phone, listen to songs with just the watch, play music when the phone's at home,
      earbuds straight to the watch, keep my albums on it, train to music phone free, podcasts without carrying a mobile,
      load my own tracks, I want it to play music]
    wants: [music >= storage]
  music_remote:
    label: steering your phone's music
    phrases: [change the song from my wrist, pause without getting my phone out, adjust the volume on the watch,
      next track while my phone stays pocketed, shuffle music hands free, a remote for my player,
      hate fishing out my phone to skip, manage what's playing]
    wants: [music >= controls]
  glance_messages:
    label: glancing at messages
    phrases: [see who texted me, have a quick look at a message, show messages when I ask, peek at a message, stop checking my phone so much, WhatsApp on my wrist, glance at emails,
      don't miss anything important, subtle alerts, buzz when something comes in, calendar reminders,
      I keep missing texts, don't want to pull my phone out for every ping]
    wants: [messages >= previews]
  busy_hands:
    label: replying with busy hands
    phrases: [respond when my hands are full, send a short answer from my wrist, reply without getting my phone out,
      message people from the watch, fire back a yes or no, respond to texts on the go, one tap responses,
      write back while carrying things]
    wants: [messages >= replies]
  wrist_calls:
    label: talking from your wrist
    phrases: [talk through the watch, pick up when my phone's across the room, speak to people hands free,
      chat while I'm cooking, ring someone from my wrist, answer the phone on it, have a conversation on the watch,
      can't reach my phone when it rings]
    wants: [calls >= bluetooth]
  reachable:
    label: staying reachable without a phone
    phrases: [reachable with my phone at home, replace my phone entirely, ring people with no phone nearby, its own number,
      stay connected without a mobile, its own data plan, get texts miles from my phone, phones are banned at work]
    wants: [calls >= cellular]
  paying:
    label: paying from your wrist
    phrases: [pay for things with it, buy a coffee without my wallet, tap in on the train, leave my cards at home,
      pay at the till, use it in shops, no cash on me after runs, bank card on my wrist, tap for the bus or tube]
    wants: [payments == true]
  office:
    label: wearing at work
    phrases: [wear it to the office, looks professional, fine in meetings, smart enough for work, shouldn't look like gym gear,
      goes with work clothes, looks nice for any occasion, discreet and modest looking, nothing flashy,
      discreet in meetings, for the office]
    wants: ["style in clean, dressy"]
  formal:
    label: formal occasions
    phrases: [goes with a suit, dinners with clients, boardroom appropriate, weddings and black tie, looks like fine jewellery,
      evening wear, sophisticated and upmarket, nothing cheap or tacky looking]
    wants: [style == dressy]
  real_watch:
    label: passing for a traditional watch
    phrases: [looks like a normal watch, shouldn't look like a gadget, a proper dial with hands, nobody can tell it's smart,
      old fashioned clock face, a real timepiece first, passes for a regular wristwatch, not a computer on my wrist]
    wants: [kind == hybrid]
  dark_until_touched:
    label: a screen that waits for your touch
    phrases: [dark until I tap it, only lights up when I ask, screen off unless I need it, no glowing during meetings,
      wakes when touched, blank the rest of the time, doesn't flash at people, shows things only when prompted]
    wants: [extras has wake_screen, touchscreen == true]
  constant_time:
    label: a screen that is always showing
    phrases: [hate flicking my wrist to see it, screen never switches off, display visible constantly, no blank screen,
      read it without waking it, stats showing the whole time, glance without raising my arm, keep the display lit]
    wants: [extras has always_on]
  under_cuff:
    label: fitting under a cuff
    phrases: [fits under a shirt cuff, disappears beneath my sleeve, doesn't snag on clothes, sits flat on the wrist,
      hidden under my jacket sleeve, shouldn't stick out, I wear tight cuffs, vanishes under a cuff]
    wants: [thickness_mm <= 11]
  small_wrist:
    label: a small wrist
    phrases: [I have tiny wrists, most watches swamp my arm, not too big, a small face, narrow wrists, something delicate,
      a smaller watch, big dials look silly on me]
    wants: [case_mm <= 40]
  barely_there:
    label: comfort around the clock
    phrases: [forget I'm wearing it, comfortable all day and night, barely feel it, stays out of the way, comfy in bed,
      shouldn't drag on my arm, hate feeling a lump there, unnoticeable when I move, my wrist aches under a big watch]
    wants: [weight_g <= 40]
  large_text:
    label: easy reading
    phrases: [my eyesight is poor, read it without glasses, large text, a big screen, can't see tiny writing,
      bigger display, I struggle with small icons, big clear numbers]
    wants: [case_mm >= 44]
  sunshine:
    label: reading it in the sun
    phrases: [readable in the sun, I'm outdoors a lot, see the screen outside, tired of shading the display,
      clear on sunny days, no squinting at midday, visible in broad daylight, screen shouldn't wash out,
      can't see my old screen outdoors]
    wants: [sunlight >= easy]
  poor_nights:
    label: understanding your nights
    phrases: [I wake up tired, how well I slept, restless nights, I have insomnia, hours of rest I get,
      shifts wreck my nights, track me overnight, always exhausted in the morning]
    wants: [sleep == true]
  health_basics:
    label: keeping an eye on your health
    phrases: [general health tracking, monitor my wellbeing, just the health basics, keep an eye on my vitals,
      heart and sleep, trying to live healthier, simple wellness stats, basic health monitoring]
    wants: [heart_rate == true, sleep == true]
  heart_worries:
    label: watching your heart rhythm
    phrases: [I get palpitations, irregular heartbeat, a trace to show my doctor, heart problems in the family,
      my chest flutters sometimes, cardiologist suggested one, worried about arrhythmia, heart skips beats]
    wants: [health has ecg]
  falls:
    label: getting help after a fall
    phrases: [get help if I fall, for an elderly parent living alone, unsteady on my feet, alert someone if I collapse,
      in case I crash my bike, worried about tripping at home, raise the alarm after an accident, I get dizzy spells]
    wants: [health has fall]
  tension:
    label: managing stress
    phrases: [I get anxious, help me calm down, work is really stressful, notice when I'm tense, remind me to breathe,
      help me unwind, feeling overwhelmed lately, keep tabs on my stress]
    wants: [health has stress]
  periods:
    label: following your cycle
    phrases: [know when my period is due, log my monthly cycle, trying for a baby, fertile window, track PMS symptoms,
      my periods are irregular, time of the month, record cramps and flow]
    wants: [health has cycle]
  child:
    label: a child
    phrases: [for my eight year old, know where my child is, too young for a phone, my kid walks to school,
      present for a little one, parental controls, keep tabs on my kids, for a primary schooler]
    wants: [kind == kids]

glossary:
  GPS:
    names: [GNSS, GLONASS, Galileo]
    explanation: Positioning by satellite, which a watch uses to work out your route, distance and pace.
  connected GPS:
    names: [phone GPS, tethered GPS]
    explanation: The watch borrows your phone's position, so routes are recorded only when the phone comes along.
  dual-band GPS:
    names: [dual band, multi-band, dual frequency, L5]
    explanation: Listens to satellites on two frequencies, which keeps tracks truer near tall buildings, cliffs and trees.
  AMOLED:
    names: [OLED]
    explanation: A screen whose pixels make their own light, giving vivid colour and true black.
  LCD:
    names: [TFT]
    explanation: A backlit screen that is cheap to make but has greyer blacks than AMOLED.
  MIP:
    names: [memory in pixel, transflective]
    explanation: Memory-in-pixel, a muted, low-power screen that reflects daylight and so gets clearer in the sun.
  e-paper:
    names: [e-ink]
    explanation: A paper-like screen that uses power mainly when its picture changes.
  always-on display:
    names: [AOD]
    explanation: A screen that keeps showing the time instead of going blank, which on lit screens costs battery life.
  nits:
    explanation: The unit of screen brightness; about a thousand or more reads well in the sun.
  hybrid:
    names: [hybrid watch, hybrid smartwatch]
    explanation: A watch with real moving hands and some smart features built in behind them.
  ATM:
    names: [5 ATM, 10 ATM, atmospheres]
    explanation: A water pressure rating; 5 ATM suits swimming and 10 ATM suits faster water sports.
  IP67:
    names: [IP rating, IP68]
    explanation: A rating for keeping out dust and surviving a dip in still water, which doesn't vouch for swimming.
  EN 13319:
    explanation: A European standard for the depth gauges that divers use.
  MIL-STD:
    names: [MIL-STD-810, military grade]
    explanation: A set of US military tests for shock, heat, cold and the like.
  LTE:
    names: [cellular, 4G]
    explanation: A mobile connection in the watch itself, for calls and messages with no phone nearby, usually for a monthly fee.
  eSIM:
    explanation: A SIM built into the watch and set up in software.
  Bluetooth:
    names: [BLE]
    explanation: The short-range radio link between the watch and your phone or headphones.
  NFC:
    names: [near field communication]
    explanation: Near-field communication, the very short-range radio behind contactless payments.
  ANT+:
    explanation: A low-power radio standard for sports sensors such as chest straps and bike power meters.
  ECG:
    names: [EKG, electrocardiogram]
    explanation: A recording of the heart's electrical rhythm, taken by resting a finger on the watch.
  AFib:
    names: [atrial fibrillation]
    explanation: A common irregular heart rhythm that some watches can flag for a doctor to check.
  HRV:
    names: [heart rate variability]
    explanation: How much the gaps between heartbeats vary, used as a sign of recovery and stress.
  SpO2:
    names: [blood oxygen, pulse ox]
    explanation: An estimate of how fully your blood is loaded with oxygen.
  optical sensor:
    names: [PPG, optical heart rate]
    explanation: Reads your pulse by shining light into the skin and measuring what comes back.
  VO2 max:
    explanation: The most oxygen that your body can use in hard exercise, which watches estimate as a measure of fitness.
  recovery score:
    names: [readiness score, training readiness]
    explanation: A daily figure, drawn from sleep, heart data and recent effort, for how ready you are to train.
  sleep stages:
    names: [REM, deep sleep]
    explanation: Light, deep and dreaming (REM) sleep, which a watch estimates from movement and pulse.
  automatic workout detection:
    names: [auto detect, auto tracking]
    explanation: The watch recognises that you are exercising and records it without being told.
  guided workouts:
    names: [guided sessions, on-screen workouts]
    explanation: Routines that the watch shows and times one move after another.
  quick replies:
    names: [canned replies, quick reply]
    explanation: Short ready-made answers that you send from the watch with a tap.
  altimeter:
    names: [barometric altimeter, barometer]
    explanation: Measures height from air pressure, to count floors and ascent.
  accelerometer:
    explanation: The motion sensor that counts steps and notices movement in the night.
  SWOLF:
    explanation: A swimming efficiency score that adds strokes to seconds for one length, so lower is better.
  fall detection:
    names: [incident detection]
    explanation: Notices a hard fall and alerts a contact if you don't respond.
  sapphire:
    names: [sapphire glass, sapphire crystal]
    explanation: A very hard, clear cover for the face that resists scratches.
  bezel:
    explanation: The rim around the face.
  crown:
    explanation: The knob on the side of the case, pressed or turned to work the watch.
  LED:
    explanation: Light-emitting diode, the small lamp in a watch's flashlight and pulse sensor.
  safe zones:
    names: [geofence, geofencing]
    explanation: Areas drawn on a map that alert a parent when a child's watch enters or leaves them.
