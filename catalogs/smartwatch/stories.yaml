# Model-written.
targets:
  - item: sw-23
    use: study
    aliases: [B099YH3529]
    short: >-
      You fit exercise in wherever it will go: a jog one day, the bike or the weights room the next. Half the time you
      finish and realise that you never told your watch you had started. Some mornings you can't judge whether your
      body wants another hard effort or a day off. Your favourite albums keep you going, but your phone stays behind
      when you train. You often fall into bed without plugging anything in, sometimes from Monday to Friday. Afterwards
      you head straight to your desk, where anything resembling gym kit would raise eyebrows.
    long: >-
      You fit exercise in wherever it will go: a jog one day, the bike or the weights room the next. Half the time you
      finish and realise that you never told your watch you had started. Some mornings you can't judge whether your
      body wants another hard effort or a day off, and you wonder what your nights and your pulse would reveal. Your
      favourite albums keep you going, but your phone stays behind when you train. Even so, you like to look back at
      exactly where you went and how quickly. Weekend outings often fall at noon under a cloudless sky, and you are
      tired of cupping a hand over your wrist to make anything out. They usually end at a bakery, where you remember
      that your wallet is at home too. You often fall into bed without plugging anything in, sometimes from Monday to
      Friday. On weekdays you go straight from training to your desk, where anything resembling gym kit would raise
      eyebrows, and where you would like to know who has written without reaching into your bag.
    needs:
      - label: records exercise without being told
        wants: [activity has auto_detect]
        says: [it should notice I'm exercising and log it for me, auto workout detection,
          I never remember to hit start before a run, I want it to track my sessions without me going through menus]
      - label: says whether to train or rest
        wants: [health has recovery]
        says: [I want to know if I'm rested enough to go hard, recovery stats, needs an HRV based readiness score,
          something that tells me when my body needs a day off]
      - label: plays albums with no phone
        wants: [music >= storage]
        says: [I listen to music while training and leave my phone behind, offline playlists, needs onboard music storage,
          it has to hold my albums so I don't need the phone]
      - label: lasts a working week
        wants: [battery_days >= 5]
        says: [has to get from Monday to Friday on one charge, 5+ days battery, I'm terrible at remembering to charge at night,
          battery life of at least five days]
      - label: looks right at a desk
        wants: ["style in clean, dressy"]
        says: [it has to look okay in the office, clean professional look, I wear it at work so nothing too sporty,
          understated styling that suits a desk job]
      - label: records routes by itself
        wants: [gps == true]
        says: [I want to see where I ran even though my phone's at home, built in gps, needs its own GNSS receiver,
          it should log my route and speed with no phone]
      - label: readable at noon
        wants: [sunlight >= easy]
        says: [I need to be able to read it in full sun, bright screen, high nits for outdoor use,
          fed up with not seeing the display when it's sunny]
      - label: pays at the bakery
        wants: [payments == true]
        says: [I'd like to buy a snack when I haven't got my wallet, contactless, must have NFC payments,
          I want to pay in shops using the watch]
      - label: shows who has written
        wants: [messages >= previews]
        says: [I'd like to read texts without getting my phone out, notifications, mirrors message alerts from my phone,
          show me who's messaging while I'm at my desk]
      - label: follows nights and pulse
        wants: [heart_rate == true, sleep == true]
        says: [I want to see my pulse and how I slept, sleep and HR, continuous heart rate plus sleep stages,
          it should keep an eye on my heart and my nights]

  - item: sw-20
    use: study
    aliases: [B076MGQJMT]
    short: >-
      You advise old-fashioned clients, and across their tables you want to seem to be wearing the sort of watch your
      grandfather wound each morning. Nothing on it should glow or catch anyone's eye until you put a fingertip to the
      glass to see who wants you. You are no athlete, but your doctor has asked how your pulse is and how your nights
      are going. Work takes you away for a fortnight at a time, and you refuse to pack another cable. Your shirts are
      tailored close at the wrist, and your last watch kept catching.
    long: >-
      You advise old-fashioned clients, and across their tables you want to seem to be wearing the sort of watch your
      grandfather wound each morning. Many of those meetings run on into candlelit restaurants where everyone has
      changed for dinner. Nothing on it should glow or catch anyone's eye until you put a fingertip to the glass. When
      your assistant writes, you want to take in the first line without producing a phone, and when someone rings at a
      delicate moment, you want to send them away just as quietly. You are no athlete, but your doctor has asked how
      your pulse is and how your nights are going, and suggested that you find out how much you really walk. Work takes
      you away for a fortnight at a time, and you refuse to pack another cable. Your shirts are tailored close at the
      wrist, and your last watch kept catching. It also came on a length of rubber, whereas you like whatever is
      buckled round your wrist to match your belt and your brogues.
    needs:
      - label: passes for a traditional watch
        wants: [kind == hybrid]
        says: [it should look like an ordinary old-school watch, analogue with real hands, I'm after a hybrid smartwatch,
          I don't want clients to see it as a gadget]
      - label: dark until touched
        wants: [extras has wake_screen, touchscreen == true]
        says: [the screen should stay off until I touch it, tap to wake touchscreen, no lighting up unless I tap the glass,
          I want a touch display that is dark by default]
      - label: follows pulse and nights
        wants: [heart_rate == true, sleep == true]
        says: [my doctor wants me to watch my pulse and sleep, pulse and sleep, basic HR and sleep monitoring,
          I'd like to check my heartbeat and how my nights go]
      - label: lasts a fortnight
        wants: [battery_days >= 14]
        says: [I'm away two weeks at a time and won't bring a charger, 14 day battery, at least two weeks of battery life,
          it needs to go a fortnight without charging]
      - label: slides under a tailored cuff
        wants: [thickness_mm <= 11]
        says: [it mustn't catch on my shirt sleeves, slim, a thin case of 11 mm or less, needs to slide beneath a fitted cuff]
      - label: suits a formal dinner
        wants: [style == dressy]
        says: [I'll be wearing it to formal dinners, elegant, proper dress watch styling, it should look right with a dinner jacket]
      - label: shows the start of a message
        wants: [messages >= previews]
        says: [I want a quick look at texts without taking out my phone, message previews, needs to show phone notifications,
          let me read what my assistant sent on my wrist]
      - label: sends callers away
        wants: [calls >= alerts]
        says: [I want to turn down a call quietly from my wrist, reject calls, caller ID with a dismiss option,
          if someone rings in a meeting I need to silence it on the watch]
      - label: shows how much you walk
        wants: [activity has steps]
        says: [I'd like to know how much walking I do, step count, a basic pedometer is needed, it should count my daily steps]
      - label: matches belt and shoes
        wants: [strap == leather]
        says: [the strap should match my leather shoes, leather strap, a leather band rather than silicone,
          I'd like it on leather and not rubber]

  - item: sw-33
    use: study
    aliases: [B07L5TP4QG]
    short: >-
      Three mornings a week you are at the pool, where you lose count somewhere after the tenth length. On other days
      you have fifteen spare minutes on the living room floor and no idea what to do with them unless something shows
      you. You are curious about what all this is doing for your pulse and your nights. Your partner texts little
      questions while you are holding a toddler and the shopping, and a simple yes would do. The charger lives in a
      drawer, and you don't want to fetch it more than twice a week.
    long: >-
      Three mornings a week you are at the pool, where you lose count somewhere after the tenth length. On other days
      you have fifteen spare minutes on the living room floor and no idea what to do with them unless something shows
      you. On Sundays you jog, with your phone zipped into a pocket, and afterwards you like to see where you went and
      how quickly. When a dreary song comes on, you would rather not stop and unzip it. Brisk walks and bike errands
      just happen, and you never think to tell a watch that they have begun. You live five storeys up with no lift,
      and you feel that this deserves some credit. You are curious about what it is all doing for your pulse and your
      nights, though you gave up on your last watch because it dragged on your arm like a padlock. Your partner texts
      little questions while you are holding a toddler and the shopping, and a simple yes would do. The charger lives
      in a drawer, and you don't want to fetch it more than twice a week.
    needs:
      - label: counts pool lengths
        wants: [activity has laps, water >= swim]
        says: [I swim and can never remember how many lengths I've done, swim lap tracking, 5 ATM with a pool mode that counts laps,
          it needs to count for me when I'm in the pool]
      - label: shows what exercises to do
        wants: [activity has guided]
        says: [I want it to lead me through short workouts, guided sessions, on-screen animated workouts,
          I need something that shows me exercises at home]
      - label: follows pulse and nights
        wants: [heart_rate == true, sleep == true]
        says: [I'm curious about my pulse and how well I sleep, heart rate and sleep, 24/7 HR with sleep tracking,
          it should monitor my heart and my rest at night]
      - label: answers texts with full hands
        wants: [messages >= replies]
        says: [I need to answer texts when I'm carrying my toddler, quick replies, canned responses to messages from the wrist,
          let me send back a quick yes without my phone]
      - label: charged twice a week at most
        wants: [battery_days >= 4]
        says: [I only want to charge it a couple of times a week, 4+ days battery, battery life of four days or more,
          it should keep going for several days]
      - label: shows where you jogged
        wants: [activity has routes]
        says: [I jog with my phone and want to see the route after, pace and route, distance and pace tracking on runs,
          I'd like to know where I ran and how fast]
      - label: credits the stairs
        wants: [activity has floors]
        says: [I climb loads of stairs and want them counted, floors climbed, needs a barometric altimeter,
          it should log the five storeys up to my flat]
      - label: skips a song
        wants: [music >= controls]
        says: [I want to skip a song without digging out my phone, music controls, media playback control for my phone,
          let me change track from the watch while jogging]
      - label: doesn't drag on the arm
        wants: [weight_g <= 40]
        says: [my last watch was far too heavy, lightweight, no more than 40 grams, I want to hardly notice it on my arm]
      - label: notices exercise by itself
        wants: [activity has auto_detect]
        says: [it should pick up walks and rides without me starting anything, auto tracking, automatic activity recognition please,
          I never think to tell it that I'm exercising]

  - item: sw-10
    use: practice
    short: >-
      This summer you are crossing a mountain range on foot, alone. The paths are unmarked, and at every fork you want
      to see the lie of the land without unfolding paper in the wind. You will be three weeks from the nearest socket.
      Much of the way involves squeezing past boulders, so it must be built, and look, like a tank. Your last watch placed you on the wrong side of the river whenever you entered a gorge or thick forest. After buying the flights,
      you have six hundred dollars left for its replacement.
    long: >-
      This summer you are crossing a mountain range on foot, alone. The paths are unmarked, and at every fork you want
      to see the lie of the land without unfolding paper in the wind. You will be three weeks from the nearest socket.
      You plan to record only the high central section, but that alone is forty hours of walking, and you want every
      minute of it, along with how far uphill you have come. Above the trees there is no shade at all, just snow and
      blazing sky. Much of the way involves squeezing past boulders, so it must be built, and look, like a tank. Your last watch placed you on the wrong side of the river whenever you entered a gorge or thick forest. At night
      you are forever groping around the tent for your boots. The trip ends with two days of rafting down rapids, where
      you fully expect to be thrown in. After buying the flights, you have six hundred dollars left for a new watch.
    needs:
      - label: shows the lie of the land
        wants: [extras has maps]
        says: [I need to see which way to go on unmarked paths, offline maps, topo mapping on the wrist,
          I want a map on the watch for mountain hiking]
      - label: three weeks from a socket
        wants: [battery_days >= 21]
        says: [I can't charge it for three weeks, 21 day battery, at least 3 weeks of battery life, it has to last 21 days in the wild]
      - label: survives scrapes
        wants: [style == rugged]
        says: [it's going to get scraped on boulders, rugged, a MIL-STD shockproof case, I need something tough that won't break]
      - label: accurate in gorges and forest
        wants: [extras has dual_band]
        says: [it has to know where I am in gorges and woods, dual band gps, multi-band GNSS for tree cover,
          my old one got my position wrong in thick forest]
      - label: within six hundred dollars
        wants: [price <= 600]
        says: [I have 600 dollars to spend, under $600, my budget tops out at 600, can't go over six hundred]
      - label: records forty hours
        wants: [gps_hours >= 40]
        says: [it must record forty hours of walking on a charge, 40h gps battery, at least 40 hours in GPS mode,
          I need 40 hours of route recording time]
      - label: counts the ascent
        wants: [activity has floors]
        says: [I want to know how far uphill I've gone, altimeter, barometric elevation gain, it should add up my climbing]
      - label: readable on sunlit snow
        wants: [sunlight >= easy]
        says: [I'll be reading it in blazing sun, sunlight readable, excellent outdoor visibility, the screen must be clear with no shade around]
      - label: lights the tent
        wants: [extras has torch]
        says: [I need some light to find my boots at night, flashlight, a built-in LED torch, it'd help if it could light up my tent]
      - label: survives rapids
        wants: [water >= watersports]
        says: [I'm going whitewater rafting with it, 10 ATM, water resistance of 10 ATM or better, it must cope with me being thrown into rapids]

  - item: sw-02
    use: practice
    short: >-
      You are seventy-four, live alone and intend to keep it that way. Last winter you slipped on the back step and lay
      there for an hour before anyone knew. Now and then your chest flutters, but it has stopped by the time you reach
      the surgery, so your doctor has nothing to look at. You spend afternoons at the allotment, where your daughter
      can't reach you because your phone is on the kitchen table. That phone is a Samsung, and you won't change it.
      Without your glasses, only a really big face is readable.
    long: >-
      You are seventy-four, live alone and intend to keep it that way. Last winter you slipped on the back step and lay
      there for an hour before anyone knew. Now and then your chest flutters, but it has stopped by the time you reach
      the surgery, so your doctor has nothing to look at. She also asks how your nights are, and you can only guess.
      You spend afternoons at the allotment, where your daughter can't reach you because your phone is on the kitchen
      table. That phone is a Samsung, and you won't change it. Without your glasses, only a really big face is readable. Your
      fingers are stiff these days, so you would sooner ask aloud for a timer than prod at anything, and you dread
      fumbling in a purse while the bus queue waits. When your grandson writes to check on you, you would like to tell
      him there and then that all is well. On Thursdays you go to an exercise class in the pool, and you don't mean to
      take the watch off for it.
    needs:
      - label: raises the alarm after a slip
        wants: [health has fall]
        says: [someone should be told if I take a tumble, fall detection, automatic fall alerts to a contact,
          I live alone and worry about slipping again]
      - label: captures a flutter for the doctor
        wants: [health has ecg]
        says: [I want to record my heart flutters for the doctor, ECG, a single-lead EKG for AFib, my heartbeat goes funny and I need proof]
      - label: reachable with the phone at home
        wants: [calls >= cellular]
        says: [my daughter must be able to ring me when I've left my phone at home, LTE, cellular with an eSIM,
          I need calls to work with no phone around]
      - label: pairs with a Samsung phone
        wants: [phones has android]
        says: [my phone is a Samsung, android, must be Android compatible, it has to work with my Samsung phone]
      - label: readable without glasses
        wants: [case_mm >= 44]
        says: [I never have my reading glasses on me, big screen, a case of 44 mm or more, the writing needs to be large]
      - label: reports on your nights
        wants: [sleep == true]
        says: [my doctor asks how I'm sleeping, sleep tracking, overnight sleep stage data, I'd like to know how my nights really go]
      - label: takes spoken requests
        wants: [extras has assistant]
        says: [I'd rather speak to it than press things, voice control, needs a voice assistant, I want to ask it out loud to set a timer]
      - label: pays the bus fare
        wants: [payments == true]
        says: [I want to pay on the bus without my purse, tap to pay, NFC wallet support, it should work in place of my bank card]
      - label: tells a grandson all is well
        wants: [messages >= replies]
        says: [I'd like to answer my grandson's texts on it, reply to messages, preset text replies, let me send back a short message from the watch]
      - label: stays on in the pool
        wants: [water >= swim]
        says: [I'll keep it on for my class in the pool, waterproof, 5 ATM or better, it mustn't mind going in the water]

  - item: sw-34
    use: practice
    short: >-
      You are a student, and once the rent is paid you can spare seventy dollars at the very most. You tried a friend's
      watch overnight and took it off by midnight; anything heavier than a few coins annoys you. Your time of the month
      keeps catching you unprepared, and you would like some warning. You earn a little by teaching children at the
      local pool, standing in the water for hours. Each term there is a ten-day field trip, sleeping in tents, where
      nobody gets to plug in anything at all.
    long: >-
      You are a student, and once the rent is paid you can spare seventy dollars at the very most. You tried a friend's
      watch overnight and took it off by midnight; anything heavier than a few coins annoys you. That was a pity,
      because you wake up exhausted and would like to know why. As exams approach you get wound up without noticing,
      until somebody points out that your shoulders are round your ears. Your time of the month keeps catching you
      unprepared, and you would like some warning. You earn a little by teaching children at the local pool, standing
      in the water for hours. Each term there is a ten-day field trip, sleeping in tents, where nobody gets to plug in
      anything at all. Your phone is an old Apple one handed down by your brother. In lectures it has to stay in your
      bag, though you want to know if your manager has offered you a shift. It stays there on the crowded bus too,
      where you suffer through songs you can't reach to change.
    needs:
      - label: within seventy dollars
        wants: [price <= 70]
        says: [I can only afford 70 dollars, max $70, budget is 70 or less, I'm a student so seventy bucks at most]
      - label: no heavier than a few coins
        wants: [weight_g <= 25]
        says: [it should weigh next to nothing, super light, 25 grams or under, anything heavy on my wrist annoys me]
      - label: warns of your time of the month
        wants: [health has cycle]
        says: [I'd like a heads-up before my period, period tracker, menstrual cycle predictions, it should tell me when I'm due on each month]
      - label: stays on in the pool
        wants: [water >= swim]
        says: [I stand in a pool for hours at work, waterproof, rated to at least 5 ATM, it'll be underwater a lot]
      - label: lasts a ten-day trip
        wants: [battery_days >= 10]
        says: [it has to last a ten day camping trip, 10 day battery, battery life of 10 days minimum, I can't charge it for ten days at a time]
      - label: explains tired mornings
        wants: [sleep == true]
        says: [I want to find out why I wake up so tired, sleep tracker, nightly sleep scores, it should show how I slept]
      - label: notices tension
        wants: [health has stress]
        says: [tell me when I'm getting wound up, stress tracking, all-day stress levels, I get tense before exams and don't notice]
      - label: pairs with an Apple phone
        wants: [phones has iphone]
        says: [I have an old Apple phone, iphone, must support iOS, it needs to pair with my iPhone]
      - label: shows messages in lectures
        wants: [messages >= previews]
        says: [I want to see texts while my phone's in my bag, text alerts, message notifications on the wrist,
          let me check if my manager wrote during lectures]
      - label: changes the song
        wants: [music >= controls]
        says: [I want to change songs without reaching my phone, skip tracks, playback controls for my phone's music,
          let me flick to the next tune on the bus]
