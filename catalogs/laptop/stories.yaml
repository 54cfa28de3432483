# Model-written.
targets:
  - item: la-23
    use: study
    aliases: [B01ER4AX8S]
    short: >-
      Your evenings go on the newest blockbuster games, and your days on cutting the best moments into videos for
      paying customers. Both happen on one computer, which rarely leaves your desk. You hate peering at a cramped
      picture with your tools squeezed round its edges. Dozens of installed titles and years of raw footage all have
      to stay within reach, and you refuse to delete any. A few customers still want their finished film as something
      they can shelve in a slim case. When they visit, you run a cable to the living-room television for a preview.
    long: >-
      Your evenings go on the newest blockbuster games, and your days on cutting the best moments into videos for
      paying customers. Both happen on one computer, which rarely leaves your desk, so you couldn't care less about
      lifting it. You hate peering at a cramped picture with your tools squeezed round its edges. Quick turns in a
      match should glide rather than judder, and sunsets should look as lush as their artists meant. Some jobs grow to
      hundreds of layered clips, at which point your present computer freezes. It also howls and bakes your wrists
      during every long export, which you can no longer bear. Dozens of installed titles and years of raw footage all
      have to stay within reach, and you refuse to delete any. A few customers still want their finished film as
      something they can shelve in a slim case. When they visit, you run a cable to the living-room television for a
      preview. Much of the work happens after midnight with the lamp off, and you keep hitting the wrong letters.
    needs:
      - label: runs new games and edits video
        wants: [graphics >= mid, cpu >= fast]
        says:
          - I play new games and edit videos of them
          - gaming and video editing
          - "needs a strong GPU, RTX 4060 or better, with an i7"
          - it has to cope with the latest games and with cutting footage
      - label: a roomy picture
        wants: [screen_in >= 16]
        says:
          - I want a really big screen
          - 17 inch display
          - screen of at least 16 inches
          - a small screen is too cramped for my editing tools
      - label: holds games and footage
        wants: [storage_gb >= 1000]
        says:
          - I need loads of space for my games and footage
          - lots of storage
          - 1TB of storage minimum
          - I never delete anything and it all has to stay on the laptop
      - label: makes discs for customers
        wants: [disc_drive == true]
        says:
          - some customers want their film on a DVD
          - disc drive
          - needs a built-in optical writer
          - I have to be able to burn finished videos onto discs
      - label: connects to a television
        wants: [ports has hdmi]
        says:
          - I show previews on my TV with a cable
          - HDMI
          - needs a full-size HDMI output
          - it has to plug straight into a television
      - label: fluid motion
        wants: [refresh_hz >= 120]
        says:
          - fast movement should look smooth and not judder
          - high refresh rate
          - 120Hz or more
          - I want really fluid motion on screen in matches
      - label: rich colour
        wants: [colour >= srgb]
        says:
          - I want the colours to look rich
          - vivid colours
          - at least 100% sRGB
          - "games shouldn't look washed out, I like vibrant colour"
      - label: copes with huge projects
        wants: [ram_gb >= 32]
        says:
          - my huge projects make my current one freeze
          - lots of RAM
          - 32GB of RAM
          - it must handle very large project files
      - label: stays cool and quiet
        wants: [cooling >= cool]
        says:
          - it shouldn't get hot or loud during exports
          - quiet fans
          - good thermals under sustained load
          - I can't bear a noisy laptop that overheats
      - label: keys visible at night
        wants: [extras has backlit]
        says:
          - I need to see the keys with the lamp off
          - backlit keys
          - needs keyboard backlighting
          - I work in the dark so the keyboard should light up
  - item: la-35
    use: study
    aliases: [B094BXZKXZ]
    short: >-
      Term starts next week. Every essay, reading and assignment on your course lives on a website, so you never
      install anything, and you resent computers that demand upkeep just as a lecture begins. By noon you usually have
      thirty pages open and flit between them. Your study group meets remotely, often while you sit in a clattering
      canteen, and they complain that they can hardly make you out. Your earbuds and your internet both tend to drop
      as you cross campus. You walk miles between buildings, and your shoulder already aches from the books.
    long: >-
      Term starts next week. Every essay, reading and assignment on your course lives on a website, so you never
      install anything, and you resent computers that demand upkeep just as a lecture begins. You often slip into your
      seat with seconds to spare and must be writing before the lecturer's first sentence ends. By noon you usually
      have thirty pages open and flit between them. You take down nearly every word, and a spongy, bouncing surface
      under your fingers wears you out. The halls have rows of harsh ceiling lamps, which your old computer mirrored
      straight into your eyes. Your study group meets remotely, often while you sit in a clattering canteen, and they
      complain that they can hardly make you out. Your earbuds and your internet both tend to drop as you cross
      campus. You walk miles between buildings, and your shoulder already aches from the books. You leave home at
      eight and return at six without ever finding a free socket. Between classes you work with it on your knees, and
      you don't want them toasted.
    needs:
      - label: "all online, with no upkeep"
        wants: [os == chromeos]
        says:
          - all my coursework is on websites and I never install anything
          - a Chromebook
          - ChromeOS would suit me
          - I only use the browser and don't want to bother with updates
      - label: many pages open
        wants: [ram_gb >= 8]
        says:
          - I keep about thirty tabs open
          - handles loads of tabs
          - at least 8GB of RAM
          - it should stay smooth when I flick between many pages
      - label: clear in group calls
        wants: [calls >= clear]
        says:
          - my study group needs to hear me from a noisy canteen
          - good webcam and mic
          - needs noise-cancelling microphones
          - I do a lot of video calls in loud places
      - label: connections that hold
        wants: [wireless >= wifi6]
        says:
          - my earbuds and internet shouldn't keep dropping
          - reliable wifi and bluetooth
          - Wi-Fi 6 or newer
          - I need a steady connection all over campus
      - label: easy on the shoulder
        wants: [weight_g <= 1500]
        says:
          - I carry it around campus all day
          - lightweight
          - under 1.5 kg
          - "nothing heavy, my shoulder already hurts"
      - label: ready in seconds
        wants: [fast_start == true]
        says:
          - it has to be ready as soon as I lift the lid
          - quick startup
          - instant wake from sleep
          - I can't wait around for it to boot when class starts
      - label: steady for long notes
        wants: [extras has firm_keys]
        says:
          - I type notes for hours and dislike spongy keys
          - firm keyboard
          - decent key travel with no deck flex
          - it should feel steady for lots of typing
      - label: readable under ceiling lamps
        wants: [extras has anti_glare]
        says:
          - the ceiling lights shouldn't reflect in the screen
          - matte screen
          - needs an anti-glare panel
          - I have to read it under harsh lecture hall lighting
      - label: lasts from eight to six
        wants: [battery_hours >= 10]
        says:
          - it has to last the whole day without a socket
          - long battery life
          - 10+ hours of battery
          - I can't charge it until I get home in the evening
      - label: cool on the knees
        wants: [cooling >= cool]
        says:
          - it mustn't get hot on my knees
          - stays cool
          - good thermals for lap use
          - I work with it on my lap so it can't overheat
  - item: la-03
    use: study
    aliases: [B08B643THT]
    short: >-
      You design kitchens and spend your days in other people's homes and offices. Ideas come out best when you draw
      them by hand, directly over the plan on your computer. Then you swing the whole thing round, in one piece, to
      stand between you or lie on the table like paper. Rooms are often darkened for your slides, yet you still have
      to type. You unlock it dozens of times daily and wish one fingertip would do. Hosts offer their own projectors,
      memory sticks and phone chargers, and you refuse to bring a pouch of converters.
    long: >-
      You design kitchens and spend your days in other people's homes and offices. Ideas come out best when you draw
      them by hand, directly over the plan on your computer, and customers put their signature in the same place. Then
      you swing the whole thing round, in one piece, to stand between you or lie on the table like paper. Rooms are
      often darkened for your slides, yet you still have to type. You unlock it dozens of times daily and wish one
      fingertip would do, and any pause after you lift the lid feels endless with a customer watching. Hosts offer
      their own projectors, memory sticks and phone chargers, and you refuse to bring a pouch of converters. While
      measuring up, you cradle it on one forearm for half an hour at a stretch. Afterwards it gets slung in with your
      tape and tile samples, which finished off the last one. Suppliers ring you for face-to-face chats wherever you
      happen to be, and they must see and hear you properly. Each visit ends with pages of written minutes, so wobbly
      keys would madden you.
    needs:
      - label: takes drawing by hand
        wants: [pen >= supported]
        says:
          - I want to draw on the screen by hand
          - stylus support
          - needs active pen input
          - I sketch over plans right on the display
      - label: stands up or lies flat
        wants: [kind == convertible]
        says:
          - it should fold round into a stand or lie flat
          - a convertible
          - needs a 360 degree hinge
          - the screen has to flip right back so I can show customers
      - label: typing in darkened rooms
        wants: [extras has backlit]
        says:
          - I have to type in darkened rooms
          - backlit keys
          - needs an illuminated keyboard
          - I must be able to see the keys when the lights are down
      - label: unlocks with a fingertip
        wants: [extras has fingerprint]
        says:
          - I'd like to unlock it with my finger
          - fingerprint reader
          - biometric login by fingerprint sensor
          - I sign in all day and don't want to type a password
      - label: needs no converters
        wants: [ports has hdmi, ports has usb_a, ports has usb_c_charging]
        says:
          - I don't want to bring any adapters
          - no dongles please
          - "HDMI, USB-A and USB-C charging"
          - "projectors, memory sticks and ordinary chargers should all plug straight in"
      - label: ready at once
        wants: [fast_start == true]
        says:
          - it should be ready the second I open it
          - wakes fast
          - instant resume from sleep
          - I can't wait for it to start up in front of a customer
      - label: held on one arm
        wants: [weight_g <= 1500]
        says:
          - I hold it on one arm for ages
          - lightweight
          - no more than 1.5 kg
          - it needs to be easy to carry from visit to visit
      - label: survives the work bag
        wants: [build >= sturdy]
        says:
          - it gets thrown in a bag with my tools
          - sturdy
          - needs a reinforced chassis
          - "it has to put up with knocks, my last one broke"
      - label: clear on calls
        wants: [calls >= clear]
        says:
          - suppliers need to see and hear me clearly on calls
          - good webcam
          - 1080p webcam with dual mics
          - I take video calls wherever I am
      - label: steady for long minutes
        wants: [extras has firm_keys]
        says:
          - I type long meeting notes and hate wobbly keys
          - solid keyboard
          - firm keys with good travel
          - typing pages of minutes should feel steady
  - item: la-24
    use: practice
    short: >-
      You look after pumping stations scattered across open moorland. Your computer rides loose in a truck, gets
      rained on, and has twice been knocked off a wall onto gravel. Most readings are taken under open sky, where you
      end up with a coat over your head to make anything out. Reports must go in from the spot, miles from any router,
      and you are tired of borrowing your phone's signal. The control cabinets talk only through a clip-in network
      lead. Shifts run twelve hours, with nowhere to top up along the way.
    long: >-
      You look after pumping stations scattered across open moorland. Your computer rides loose in a truck, gets
      rained on, and has twice been knocked off a wall onto gravel. Most readings are taken under open sky, where you
      end up with a coat over your head to make anything out. Reports must go in from the spot, miles from any router,
      and you are tired of borrowing your phone's signal. The control cabinets talk only through a clip-in network
      lead, and their maker's diagnostic program installs only on the same system as the office desktops. You run it
      alongside maps, manuals and a simulator, which brings your present computer to its knees. Shifts run twelve
      hours, with nowhere to top up along the way. Standing up, you would much rather jab at the checklist itself than
      steer a pointer to each box. Emergency call-outs come at night, in unlit chambers where you can't tell one
      letter from the next. The older meters hand over their logs on ordinary memory sticks.
    needs:
      - label: survives rain and drops
        wants: [build >= rugged]
        says:
          - it gets rained on and dropped outdoors
          - rugged
          - "needs a sealed, drop-proof chassis"
          - it has to survive rough field work in any weather
      - label: readable under open sky
        wants: [brightness_nits >= 500]
        says:
          - I need to read the screen in full sun
          - bright screen
          - 500 nits or more
          - I mostly use it outside in daylight
      - label: online miles from a router
        wants: [extras has cellular]
        says:
          - I need internet in remote places without my phone
          - built-in 4G
          - needs an LTE modem with a SIM slot
          - I send reports from sites that have no network
      - label: takes a network lead
        wants: [ports has ethernet]
        says:
          - I have to plug in a network cable
          - ethernet
          - needs an RJ45 port
          - our control cabinets only connect by wired network
      - label: lasts a long shift
        wants: [battery_hours >= 12]
        says:
          - it has to last a twelve hour shift
          - very long battery life
          - 12+ hours of battery
          - I can't charge it for 12 hours at a time
      - label: runs the diagnostic program
        wants: [os == windows]
        says:
          - our work program only installs on Windows
          - Windows
          - must run Windows 11
          - I have to install my company's desktop software
      - label: several big programs at once
        wants: [ram_gb >= 16]
        says:
          - I run several heavy programs together so I need plenty of memory
          - lots of RAM
          - 16GB of RAM
          - "it needs enough memory for maps, manuals and a simulator at once"
      - label: works by tapping
        wants: [touchscreen == true]
        says:
          - I want to tap the screen to tick things off
          - touchscreen
          - needs a multitouch display
          - I'd rather use a touch screen than the trackpad
      - label: typing in unlit places
        wants: [extras has backlit]
        says:
          - I have to type in dark chambers at night
          - backlit keys
          - needs keyboard backlighting
          - the keys should light up for night call-outs
      - label: takes memory sticks
        wants: [ports has usb_a]
        says:
          - I plug in ordinary USB sticks
          - USB ports
          - at least one USB-A port
          - it needs the normal rectangular USB socket
  - item: la-06
    use: practice
    short: >-
      You photograph wildlife for magazines and are abroad for months at a time. Magazines print greens and reds beyond what even a good ordinary screen shows, and you must see every one while retouching. Each evening
      you pull the little card from your camera, and you have lost too many gadgets for reading it. A season's
      pictures, tens of thousands of them, must stay with you until you get home. Your lenses already use up nearly
      all of the cabin allowance. Bus journeys last ten hours, and you work throughout, with no socket in
      sight.
    long: >-
      You photograph wildlife for magazines and are abroad for months at a time. Magazines print greens and reds beyond what even a good ordinary screen shows, and you must see every one while retouching. You also need
      to judge whether a single whisker is in focus without forever zooming in. Each evening you pull the little card
      from your camera, and you have lost too many gadgets for reading it. A season's pictures, tens of thousands of
      them, must stay with you until you get home. Converting a day's batch takes your present computer half the
      night, and it seizes up altogether when you stitch a panorama from many layers. Your lenses already use up
      nearly all of the cabin allowance. Bus journeys last ten hours, and you work throughout, with no
      socket in sight. In the hide you sort pictures before sunrise, when a torch would scare everything away and you
      can't find the letters. Back in your studio, one lead should join it to two monitors and your very quick archive
      drives.
    needs:
      - label: true colours
        wants: [colour >= wide]
        says:
          - the colours on screen have to match my prints
          - colour accurate screen
          - DCI-P3 wide gamut panel
          - I retouch photos for magazines and need true colours
      - label: reads camera cards
        wants: [ports has sd]
        says:
          - I want to put my camera's card straight in
          - SD slot
          - needs a built-in SD card reader
          - I import pictures from my camera every evening
      - label: holds a season's pictures
        wants: [storage_gb >= 1000]
        says:
          - I keep tens of thousands of photos on it
          - lots of storage
          - 1TB of storage or more
          - months of pictures have to fit on the laptop itself
      - label: fits the cabin allowance
        wants: [weight_g <= 1500]
        says:
          - my bag is already heavy so it must be light
          - lightweight
          - under 1.5 kg
          - it has to be easy to carry along with my lenses
      - label: lasts a day's journey
        wants: [battery_hours >= 10]
        says:
          - I work all day on buses with nowhere to charge
          - long battery life
          - at least 10 hours of battery
          - it should run from morning to evening unplugged
      - label: shows fine detail
        wants: [resolution >= qhd]
        says:
          - I need a really sharp screen to check focus
          - high resolution
          - QHD or better
          - the display has to be crisp enough for tiny details
      - label: converts batches quickly
        wants: [cpu >= fast]
        says:
          - it needs to be fast at processing batches of photos
          - fast processor
          - Core i7 or better
          - "I want something powerful, mine takes all night to convert pictures"
      - label: copes with panoramas
        wants: [ram_gb >= 16]
        says:
          - big layered panoramas need plenty of memory
          - lots of RAM
          - 16GB of RAM minimum
          - it shouldn't run out of memory when I stitch pictures
      - label: typing before sunrise
        wants: [extras has backlit]
        says:
          - I use it in the dark before sunrise
          - backlit keys
          - needs an illuminated keyboard
          - I have to find the keys without a torch
      - label: one lead in the studio
        wants: [ports has thunderbolt]
        says:
          - I want a single cable to a dock with my monitors and drives
          - Thunderbolt
          - Thunderbolt 4 for a dock
          - it has to connect to a docking station in my studio
  - item: la-26
    use: practice
    short: >-
      You have just retired and agreed to be treasurer of the village hall. Six hundred dollars is all that you can
      spare for a computer, which will live on the dining table. The job means keying in column after column of
      figures, and you were always quickest on a desk calculator. The hall's old accounts program has to be installed,
      just as it was on your office desktop. Your eyes aren't what they were, so you enlarge everything and still want
      whole rows in view. On Sundays your grandchildren overseas expect to see and hear you clearly.
    long: >-
      You have just retired and agreed to be treasurer of the village hall. Six hundred dollars is all that you can
      spare for a computer, which will live on the dining table. That table faces away from a large window, and on
      your old one you mostly saw the garden reflected. The job means keying in column after column of figures, and
      you were always quickest on a desk calculator. The hall's old accounts program has to be installed, just as it
      was on your office desktop. Your eyes aren't what they were, so you enlarge everything and still want whole rows
      in view. Once a year you run a lead to the hall's projector and take everyone through the books. Your printer,
      mouse and memory stick are all ten years old, and you mean to keep them. You also have some four hundred
      gigabytes of family films to move across. On Sundays your grandchildren overseas expect to see and hear you
      clearly. In the evenings you put on a concert, and a tinny orchestra would spoil it.
    needs:
      - label: within six hundred dollars
        wants: [price <= 600]
        says:
          - I can spare six hundred dollars at most
          - under $600
          - maximum budget of 600 USD
          - it can't cost more than $600
      - label: quick entry of figures
        wants: [extras has numpad]
        says:
          - I key in columns of numbers for the accounts
          - number pad
          - needs a dedicated numeric keypad
          - I do bookkeeping and like calculator-style keys
      - label: runs the accounts program
        wants: [os == windows]
        says:
          - I have to install an old accounts program
          - Windows
          - must run Windows 11
          - it needs to run the same desktop software as my office did
      - label: easy on the eyes
        wants: [screen_in >= 15.6]
        says:
          - my eyes aren't great so I want a large screen
          - big display
          - 15.6 inches or larger
          - I enlarge the text and still need to see whole rows
      - label: clear for the grandchildren
        wants: [calls >= clear]
        says:
          - I video call my grandchildren every week
          - good webcam
          - 1080p webcam and decent mics
          - my family should see and hear me clearly on calls
      - label: no reflections
        wants: [extras has anti_glare]
        says:
          - the window behind me reflects in the screen
          - matte screen
          - needs an anti-glare panel
          - I don't want any glare on the display
      - label: connects to a projector
        wants: [ports has hdmi]
        says:
          - I need to plug it into the hall's projector
          - HDMI
          - needs an HDMI output
          - I present the accounts on a projector
      - label: takes older gear
        wants: [ports has usb_a]
        says:
          - my old printer and mouse use normal USB plugs
          - USB ports
          - needs USB-A sockets
          - it has to take an ordinary USB stick
      - label: holds the family films
        wants: [storage_gb >= 500]
        says:
          - I need about 500 GB of space for family films
          - 512GB storage
          - at least 500GB of storage
          - my home videos need half a terabyte of storage
      - label: does a concert justice
        wants: [extras has speakers]
        says:
          - music shouldn't sound tinny on it
          - good speakers
          - needs full-range stereo speakers
          - I listen to concerts so sound quality matters
