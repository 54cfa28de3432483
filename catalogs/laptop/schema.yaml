# Model-written. The brands and products in this folder are invented.
label: Laptops
noun: laptop
plural: laptops
names: [laptop, laptops, lap top, notebook, notebooks, computer, computers, PC, machine]
currency: USD
outside: [Apple, Mac, MacBook, MacBook Air, MacBook Pro, macOS, iPad, Dell, XPS, Inspiron, Latitude, Alienware, HP,
  Hewlett Packard, Pavilion, HP Envy, Spectre, EliteBook, HP Omen, Victus, Lenovo, ThinkPad, IdeaPad, Lenovo Yoga,
  Lenovo Flex, Legion, Acer, Acer Aspire, Predator, Helios, Nitro, Asus, Zenbook, Vivobook, ROG, Zephyrus, MSI, Razer,
  Microsoft Surface, Surface Pro, Surface Laptop, Samsung, Galaxy Book, LG Gram, Toshiba, Dynabook, Panasonic, Toughbook,
  Huawei, MateBook, Pixelbook, Vaio, Fujitsu, System76]

attributes:
  price:
    type: number
    label: Price
    unit: USD
    better: lower
    more: [dear, spendy, overpriced,
      expensive, more expensive, most expensive, pricey, pricier, priciest, costly, dearer]
    less: [cheap, cheaper, cheapest, budget, affordable, inexpensive, low cost, bargain, economical]
    low: 600
    high: 1500
    names: [price, prices, price range, price tag, cost, costs, budget, spend]
    phrase: costs {}
    explanation: The price in US dollars, with the charger.
    ask_technical: What is the most that you would spend?
    ask_use: How much would you be comfortable paying?
    importance: 3
  brand:
    type: choice
    label: Brand
    names: [brand, brands, maker, manufacturer]
    phrase: is made by {}
    explanation: The company that makes the laptop.
    ask_technical: Is there a brand that you want, or want to avoid?
    ask_use: How do you feel about the makers that you have seen so far?
    importance: 1
  kind:
    type: choice
    label: Type
    names: [type of laptop, kind of laptop, sort of laptop, form factor, category]
    phrase: is a {}
    explanation: The laptop's shape and what it is mainly built for.
    ask_technical: Are you after an everyday, ultraportable, business, gaming, creator or rugged laptop, or a 2-in-1?
    ask_use: What will you mostly use the laptop for?
    defining: true
    importance: 3
    values:
      everyday:
        label: general-purpose laptop
        names: [everyday laptop, home laptop, family laptop, clamshell, traditional laptop, regular laptop]
        accepts: [ultraportable, business]
      ultraportable:
        label: slim ultraportable
        names: [ultraportable, ultra portable, ultrabook, subnotebook]
      business:
        label: business laptop
        names: [business laptop, business notebook, corporate laptop, enterprise laptop]
        accepts: [ultraportable, convertible]
      convertible:
        label: fold-back convertible
        names: [convertible, 2-in-1, 2in1, two in one, 360 hinge, 360 degree hinge, x360, tent mode, stand mode, tablet mode,
          foldable, folding, folds, fold back, folding screen, flip screen, flips over, hybrid laptop]
      detachable:
        label: tablet with a detachable keyboard
        names: [detachable, detachable keyboard, removable keyboard, detachable screen, kickstand, 2-in-1, 2in1, two in one,
          tablet mode, hybrid laptop]
      gaming:
        label: gaming laptop
        names: [gaming laptop, gaming notebook, gaming machine, gaming rig, gaming PC, gaming computer, gamer laptop]
      creator:
        label: creator's workstation
        names: [workstation, mobile workstation, creator laptop, studio laptop]
        accepts: [gaming]
      rugged:
        label: rugged field laptop
        names: [rugged laptop, field laptop, industrial laptop]
  os:
    type: choice
    label: Operating system
    names: [operating system, OS]
    phrase: runs {}
    explanation: Windows runs most programs and games, ChromeOS is built round the browser and looks after itself, and Linux suits developers.
    ask_technical: Do you want Windows, ChromeOS or Linux?
    ask_use: Which programs or sites will you spend your time in?
    defining: true
    importance: 2
    values:
      windows: {label: Windows, names: [Windows, Windows 11, Windows 10, Win 11, Win 10, Microsoft Windows]}
      chromeos: {label: ChromeOS, names: [ChromeOS, Chrome OS, Chromebook, Chromebooks, chrome book, Google OS]}
      linux: {label: Linux, names: [Linux, Ubuntu, Fedora, Debian]}
  screen_in:
    type: number
    label: Screen size
    unit: inch
    unit_names: [inches, inch, incher]
    more: [large laptop, larger laptop, big laptop, bigger laptop, desktop replacement]
    less: [compact, more compact, small laptop, smaller laptop, mini laptop]
    low: 13.5
    high: 16
    names: [screen, screen size, display, display size, screen space, screen real estate, diagonal]
    phrase: has a screen of {}
    explanation: The screen's diagonal; 13 to 14 inches travels well, and 16 or more gives room to spread out.
    ask_technical: What screen size do you want, in inches?
    ask_use: How much do you need to see at once while you work or play?
    importance: 3
  weight_g:
    type: number
    label: Weight
    unit: g
    show_in: [kg, lb]
    better: lower
    more: [heavy, heavier, heaviest, bulky, bulkier, hefty, weighty, chunky]
    less: [light, lighter, lightest, lightweight, light weight, ultralight, featherweight, portable, more portable, slim, thin]
    low: 1500
    high: 2200
    names: [weight, weigh, weighs, heft, portability]
    phrase: weighs {}
    explanation: The weight without the charger; up to about 1.5 kg is comfortable to carry all day.
    ask_technical: Is there a weight that you want to stay under?
    ask_use: Where will you use it, and how much will it move about?
    importance: 3
  battery_hours:
    type: number
    label: Battery life
    unit: hour
    better: higher
    more: [long lasting, longer lasting, longest lasting]
    low: 6
    high: 10
    names: [battery, battery life, batt, runtime, battery time, single charge, between charges, hold a charge, holds charge]
    phrase: lasts {} on a charge
    explanation: How long a charge lasts in light work; games and video editing cut it sharply.
    ask_technical: How many hours of battery life do you need?
    ask_use: How much of your day is spent away from a socket?
    importance: 3
  cpu:
    type: choice
    ordered: true
    label: Processor
    better: higher
    more: [fast, faster, fastest, powerful, more powerful, most powerful, speedy, snappy, beefy, high performance]
    less: [slow, slower, slowest, sluggish, underpowered]
    names: [processor, processors, CPU, chip, processing, processing power, processor speed, performance, speed, horsepower,
      cores, clock speed, power, grunt, oomph]
    phrase: has a {} processor
    explanation: The chip that does the work, ranked by Intel's classes from Celeron to Core i9; Ryzen 3 to 9 match Core i3 to i9.
    ask_technical: What class of processor do you need, such as Core i5 or Ryzen 7?
    ask_use: What is the most demanding thing that you will ask it to do?
    importance: 2
    values:
      entry: {label: Celeron-class, names: [Celeron, Pentium, N100, MediaTek, entry level processor, basic processor]}
      modest: {label: Core i3-class, names: [Core i3, i3, Intel i3, Ryzen 3, Core 3]}
      mainstream: {label: Core i5-class, names: [Core i5, i5, Intel i5, Ryzen 5, Core 5, Ultra 5, mid range processor, mid range CPU]}
      fast: {label: Core i7-class, names: [Core i7, i7, Intel i7, Ryzen 7, Core 7, Ultra 7, octa core, eight core, 8 core,
        high end processor, high end CPU]}
      top: {label: Core i9-class, names: [Core i9, i9, Intel i9, Ryzen 9, Core 9, Ultra 9, Xeon, flagship processor]}
  ram_gb:
    type: number
    label: Memory (RAM)
    unit: GB
    unit_names: [gig, gigs, gigabyte, gigabytes]
    better: higher
    low: 8
    high: 16
    names: [RAM, memory, system memory, working memory, DDR4, DDR5]
    phrase: has {} of RAM
    explanation: Working space for whatever is open; 8 GB suits browsing, 16 GB heavier work and 32 GB very large projects.
    ask_technical: How much RAM do you need?
    ask_use: What do you tend to have open at the same time?
    importance: 2
  storage_gb:
    type: number
    label: Storage
    unit: GB
    unit_names: [gig, gigs, gigabyte, gigabytes]
    better: higher
    low: 256
    high: 1000
    names: [storage, storage space, storage capacity, local storage, internal storage, local space, disk space, drive space,
      hard drive, hard drive space, capacity, SSD]
    phrase: has {} of storage
    explanation: Room for files and programs on the laptop itself; 1,000 GB is one terabyte.
    ask_technical: How much storage do you need?
    ask_use: What will you keep on it, and what lives elsewhere?
    importance: 2
  drive:
    type: choice
    ordered: true
    label: Storage type
    better: higher
    names: [storage type, drive type, storage speed, drive speed, read speed]
    phrase: keeps its files on {}
    explanation: What the files are kept on, which sets how quickly they load; an SSD is much the quickest.
    ask_technical: Does the storage have to be an SSD?
    ask_use: Does waiting for big files and programs to open bother you?
    yes_means: drive >= ssd
    importance: 1
    values:
      hdd: {label: a spinning hard disk, names: [HDD, spinning disk, mechanical drive, mechanical hard drive]}
      emmc: {label: eMMC flash, names: [eMMC]}
      ssd: {label: an NVMe SSD, names: [SSD, NVMe, solid state, solid state drive, PCIe SSD, SSD hard drive, fast storage]}
  graphics:
    type: choice
    ordered: true
    label: Graphics
    better: higher
    names: [graphics, graphic, GPU, graphics card, video card, graphics chip, graphics power, gfx, VRAM]
    phrase: has {} graphics
    explanation: The chip that draws games and speeds up video and 3D work; integrated graphics suit everything else.
    ask_technical: Do you need a dedicated graphics card, and of what class?
    ask_use: What games, video or 3D work, if any, will it have to run?
    importance: 2
    values:
      integrated: {label: integrated, names: [integrated graphics, onboard graphics, integrated GPU, iGPU, Iris Xe]}
      entry: {label: RTX 3050-class, names: [RTX 3050, RTX 4050, GTX 1650, GTX, entry level graphics, dedicated graphics,
        dedicated GPU, discrete graphics, discrete GPU, dedicated graphics card, Nvidia, GeForce, RTX]}
      mid: {label: RTX 4060-class, names: [RTX 4060, RTX 3060, RTX 4070, RTX 3070, RTX 5060, mid range graphics, mid range GPU,
        dedicated graphics, dedicated GPU, discrete graphics, discrete GPU, dedicated graphics card, Nvidia, GeForce, RTX]}
      high: {label: RTX 4080-class, names: [RTX 4080, RTX 3080, RTX 5080, high end graphics, high end GPU, top end graphics,
        dedicated graphics, dedicated GPU, discrete graphics, discrete GPU, dedicated graphics card, Nvidia, GeForce, RTX]}
  resolution:
    type: choice
    ordered: true
    label: Resolution
    better: higher
    more: [sharp, sharper, sharpest, crisp, crisper, high res, hi res, sharp screen, sharper screen, crisp display]
    less: [pixelated, grainy screen, low res]
    names: [resolution, screen resolution, display resolution, sharpness, pixels, pixel density]
    phrase: has {} resolution
    explanation: How many pixels the screen has; more make text and pictures sharper.
    ask_technical: What resolution do you need, such as Full HD, QHD or 4K?
    ask_use: Do you work with very fine detail on screen?
    yes_means: resolution >= qhd
    importance: 1
    values:
      hd: {label: 768p, names: [768p, 1366x768]}
      fhd: {label: Full HD, names: [Full HD, FHD, 1080p, 1920x1080, 1200p, WUXGA]}
      qhd: {label: QHD, names: [QHD, Quad HD, 1440p, 1600p, WQXGA, 2560x1440, retina]}
      uhd: {label: 4K, names: [4K, UHD, Ultra HD, 2160p, 4K screen, 4K display]}
  refresh_hz:
    type: number
    label: Refresh rate
    unit: Hz
    unit_names: [hertz, fps]
    better: higher
    low: 60
    high: 120
    names: [refresh rate, refresh, screen refresh, hertz]
    phrase: refreshes its screen at {}
    explanation: How many times a second the picture is redrawn; 120 Hz or more makes movement look fluid.
    ask_technical: What refresh rate do you want?
    ask_use: Does fast action on screen need to look perfectly fluid?
    yes_means: refresh_hz >= 120
    importance: 1
  colour:
    type: choice
    ordered: true
    label: Colour range
    better: higher
    names: [colour range, color range, colour gamut, color gamut, gamut, screen colours, screen colors, colour reproduction,
      color reproduction]
    phrase: shows {} colour
    explanation: How many colours the screen can show; full sRGB looks rich, and DCI-P3 is for professional picture work.
    ask_technical: Do you need full sRGB or DCI-P3 coverage?
    ask_use: How much does it matter how colours look on the screen?
    importance: 1
    values:
      basic: {label: partial sRGB, names: [partial sRGB, 45% NTSC]}
      srgb: {label: full sRGB, names: [sRGB, full sRGB, 100% sRGB, rich colour, rich color, vivid colour, vivid color,
        vibrant colour, vibrant color]}
      wide: {label: wide DCI-P3, names: [DCI-P3, P3, wide gamut, wide colour gamut, wide color gamut, Adobe RGB,
        colour accurate, color accurate, colour accuracy, color accuracy, accurate colour, accurate color]}
  brightness_nits:
    type: number
    label: Screen brightness
    unit: nits
    unit_names: [nit]
    better: higher
    more: [bright screen, brighter screen, brightest screen, bright display, brighter display, brighter]
    less: [dim screen, dimmer screen, dim display]
    low: 250
    high: 400
    names: [brightness, screen brightness, display brightness, nits, luminance]
    phrase: reaches {} of brightness
    explanation: How bright the screen goes; 250 nits does indoors, and daylight takes 500 or more.
    ask_technical: How many nits of brightness do you need?
    ask_use: Will you use it outdoors in daylight?
    yes_means: brightness_nits >= 500
    importance: 1
  touchscreen:
    type: flag
    label: Touchscreen
    names: [touchscreen, touch screen, touch display, touch input, touch enabled, multitouch, touch sensitive, touch panel]
    opposites: [non touch, non touchscreen]
    phrase: has a touchscreen
    phrase_no: has no touchscreen
    explanation: A screen that responds to your fingers.
    ask_technical: Do you need a touchscreen?
    ask_use: Would you like to tap and swipe on the screen itself?
    yes_means: touchscreen == true
    importance: 2
  pen:
    type: choice
    ordered: true
    label: Pen
    better: higher
    names: [pen, stylus]
    phrase: has {}
    explanation: Whether the screen takes an active pen for writing and drawing, and whether one comes in the box.
    ask_technical: Do you need active pen support?
    ask_use: Will you write or draw by hand on it?
    yes_means: pen >= supported
    importance: 2
    values:
      unsupported: {label: no pen input}
      supported: {label: support for an optional pen, names: [pen support, stylus support, pen input, active pen, digital pen,
        active stylus, pen compatible, pen enabled, digitizer, digitiser, inking], accepts: [included]}
      included: {label: a pen in the box, names: [pen included, stylus included, included pen, bundled pen, bundled stylus,
        comes with a pen, comes with a stylus]}
  cooling:
    type: choice
    ordered: true
    label: Heat and noise
    better: higher
    more: [quiet, quieter, quietest, cooler, coolest, stays cool, runs cool, keeps cool, well cooled]
    less: [hot, hotter, noisy, noisier, overheat, overheats, overheating, heats up, heating up, loud fan, loud fans]
    names: [cooling, cooling system, thermals, heat, fan noise, fans, ventilation, airflow, temperature]
    phrase: runs {} under load
    explanation: How warm and loud it gets when it works hard for a long time.
    ask_technical: How much do cooling and fan noise matter?
    ask_use: Would warmth or whirring during long sessions bother you?
    yes_means: cooling >= cool
    importance: 2
    values:
      hot: {label: hot and loud}
      average: {label: warm with some fan noise}
      cool: {label: cool and quiet, names: [cool and quiet, quiet and cool]}
  calls:
    type: choice
    ordered: true
    label: Webcam and microphones
    better: higher
    names: [webcam, web cam, camera, microphone, microphones, mic, mics, call quality]
    phrase: has {}
    explanation: How well you look and sound on a call, and how much of the room's noise is filtered out.
    ask_technical: What do you need from the webcam and microphones?
    ask_use: Will you often be on video calls?
    yes_means: calls >= clear
    importance: 2
    values:
      basic: {label: a basic webcam and one microphone, names: [basic webcam, 720p webcam]}
      clear: {label: a clear webcam and noise-reducing microphones, names: [1080p webcam, HD webcam, Full HD webcam, dual mics,
        dual microphones, noise cancelling, noise canceling, noise cancellation, noise reduction, noise cancelling mic,
        noise cancelling microphone, clear webcam, good webcam, good microphone, good mic]}
      studio: {label: a studio-grade webcam and microphone array, names: [studio webcam, 1440p webcam, studio mics, auto framing]}
  wireless:
    type: choice
    ordered: true
    label: Wireless
    better: higher
    names: [wireless, Wi-Fi, wifi, Bluetooth, BT, WLAN, connectivity, wireless card]
    phrase: has {}
    explanation: The generation of Wi-Fi and Bluetooth; newer ones cope better in crowded places.
    ask_technical: Do you need Wi-Fi 6 and Bluetooth 5, or newer?
    ask_use: What will it connect to without wires, and where?
    importance: 2
    values:
      wifi5: {label: Wi-Fi 5 and Bluetooth 4.2, names: [Wi-Fi 5, 802.11ac, Bluetooth 4.2]}
      wifi6: {label: Wi-Fi 6 and Bluetooth 5.2, names: [Wi-Fi 6, 802.11ax, Bluetooth 5, Bluetooth 5.2, good Bluetooth,
        good Wi-Fi, modern Bluetooth, modern Wi-Fi]}
      wifi7: {label: Wi-Fi 7 and Bluetooth 5.4, names: [Wi-Fi 7, Wi-Fi 6E, 802.11be, Bluetooth 5.4]}
  build:
    type: choice
    ordered: true
    label: Build quality
    better: higher
    more: [sturdier, sturdiest, tougher, toughest, more durable, more robust]
    less: [flimsy, flimsier, fragile, plasticky]
    names: [build quality, durability, sturdiness, toughness, chassis, casing]
    phrase: has a {} body
    explanation: How much rough handling the body takes, from careful home use to drops, dust and rain.
    ask_technical: Do you need a reinforced or fully rugged chassis?
    ask_use: What sort of treatment will it get from day to day?
    importance: 2
    values:
      standard: {label: standard unreinforced, names: [plastic body, plastic chassis]}
      sturdy: {label: sturdy reinforced, names: [sturdy, durable, robust, tough, well built, solidly built, reinforced,
        hard wearing]}
      rugged: {label: sealed drop-proof, names: [rugged, ruggedised, ruggedized, drop proof, shockproof, dustproof, weatherproof,
        waterproof, IP65, IP53, military grade]}
  fast_start:
    type: flag
    label: Quick start
    better: higher
    names: [quick start, fast start, fast startup, quick startup, startup, start up, fast boot, quick boot, boot time, boot up,
      instant on, instant wake, fast wake, quick wake, wake time, wake up, wakes fast, wakes quickly, fast waking,
      starts fast, starts quickly, boots fast, boots quickly]
    phrase: starts in seconds and wakes at once
    phrase_no: takes a while to start and wake
    explanation: Whether it is ready to use as soon as the lid is open.
    ask_technical: Do you need fast boot and instant wake?
    ask_use: Do you often have to begin the moment that you sit down?
    yes_means: fast_start == true
    importance: 1
  disc_drive:
    type: flag
    label: Disc drive
    names: [disc drive, disk drive, disc, discs, optical drive, DVD, DVDs, DVD drive, DVD player, DVD writer, DVD burner,
      DVD-RW, CD, CDs, CD drive, CD-ROM, CD burner, Blu-ray, Blu-ray drive, disc burner, disc writer, disc tray]
    phrase: has a drive that plays and burns discs
    phrase_no: has no disc drive
    explanation: A built-in drive that reads and writes CDs, DVDs and Blu-ray discs.
    ask_technical: Do you need a built-in optical drive?
    ask_use: How do you hand your files to other people, or get theirs?
    importance: 2
  ports:
    type: set
    label: Ports
    names: [ports, port, connectors, inputs, port selection]
    phrase: has {}
    phrase_no: lacks {}
    explanation: What plugs straight in, with no adapter.
    ask_technical: Which ports do you need, such as HDMI, USB-A, Thunderbolt or Ethernet?
    ask_use: What will you plug into it?
    importance: 2
    values:
      hdmi: {label: an HDMI port, names: [HDMI, HDMI port, HDMI out, HDMI output, HDMI socket, video out]}
      usb_a: {label: USB-A ports, names: [USB-A, USB, USB port, USB ports, USB 3, type A, full size USB, standard USB]}
      usb_c: {label: USB-C, names: [USB-C, USB-C port, type C, USB type C]}
      usb_c_charging: {label: USB-C charging, names: [USB-C charging, USB-C charger, USB charging, power delivery, USB PD,
        universal charger, standard charger, common charger]}
      thunderbolt: {label: Thunderbolt, names: [Thunderbolt, Thunderbolt 3, Thunderbolt 4, TB4, USB4]}
      ethernet: {label: an Ethernet port, names: [Ethernet, RJ45, LAN port, network port, network cable, wired network]}
      sd: {label: an SD card slot, names: [SD, SD card, SD slot, SD card reader, card reader, card slot, memory card]}
      headphone: {label: a headphone jack, names: [headphone jack, headphone socket, audio jack, aux, wired headphones]}
      serial: {label: a serial port, names: [serial port, RS-232, COM port]}
  extras:
    type: set
    label: Other features
    names: [extra features, additional features]
    phrase: comes with {}
    phrase_no: comes without {}
    explanation: Smaller features of the keyboard, screen, sign-in and sound.
    ask_technical: Do you need any extras, such as backlit keys, a fingerprint reader, a number pad or a matte screen?
    ask_use: What small things annoy you about the computer that you use now?
    importance: 2
    values:
      backlit: {label: a backlit keyboard, names: [backlit, backlit keys, backlit keyboard, backlight, keyboard backlight,
        lit keyboard, lit keys, lit up keyboard, light up keyboard, light up keys, keyboard light, keyboard lights up,
        keys light up, illuminated, illuminated keyboard, illuminated keys, bright keyboard, glowing keys, RGB keyboard]}
      firm_keys: {label: a firm typing keyboard, names: [firm keyboard, firm keys, steady keyboard, sturdy keyboard,
        solid keyboard, comfortable keyboard, comfy keyboard, good keyboard, key travel, tactile keys, keyboard feel]}
      numpad: {label: a number pad, names: [number pad, numpad, numeric keypad, keypad, ten key, full size keyboard]}
      fingerprint: {label: a fingerprint reader, names: [fingerprint, fingerprint reader, fingerprint scanner,
        fingerprint sensor, thumbprint, touch ID, biometric, biometrics, one touch sign in, one touch login]}
      face: {label: face sign-in, names: [face sign in, face unlock, face login, face recognition, facial recognition, face ID,
        IR camera, Windows Hello]}
      anti_glare: {label: an anti-glare screen, names: [anti-glare, anti-glare screen, anti-glare display, matte, matte screen,
        matte display, non reflective, anti reflective, glare free]}
      oled: {label: an OLED panel, names: [OLED, AMOLED, OLED screen, OLED display]}
      speakers: {label: full-sounding speakers, names: [speakers, good speakers, loud speakers, premium speakers, subwoofer,
        Dolby Atmos, sound quality]}
      cellular: {label: mobile data, names: [mobile data, cellular, LTE, 4G, 5G, SIM, SIM card, SIM slot, eSIM, WWAN,
        mobile broadband]}
      upgradeable: {label: upgradeable parts, names: [upgradeable, upgradable, upgradeable RAM, upgradable RAM, expandable,
        repairable, RAM slots, SO-DIMM]}
      fanless: {label: fanless cooling, names: [fanless, passive cooling, passively cooled, silent]}
      spill: {label: spill-resistant keys, names: [spill resistant, spill proof, splash proof, spill resistant keyboard]}
      shutter: {label: a webcam shutter, names: [webcam shutter, privacy shutter, camera shutter, webcam cover, camera cover]}

needs:
  gaming:
    label: playing modern games
    phrases: [gaming, playing games, I play a lot of games, I'm a keen gamer, has to run the latest big titles,
      demanding games on high settings, I game most evenings, Cyberpunk and Call of Duty, AAA games, good for gaming,
      Fortnite and Call of Duty, Elden Ring and Cyberpunk]
    wants: [graphics >= mid, cpu >= fast]
  casual_games:
    label: lighter games
    phrases: [casual gaming, a bit of Minecraft, The Sims now and then, older games and indie titles, Roblox and Fortnite,
      the odd game at weekends, light gaming, nothing too demanding games-wise]
    wants: [cpu >= mainstream, ram_gb >= 8]
  competitive_games:
    label: competitive games
    phrases: [esports, I play ranked shooters, Valorant and Counter-Strike, every millisecond counts in a match,
      competitive online matches, high fps in shooters, twitch reaction games, I enter gaming tournaments]
    wants: [refresh_hz >= 144, graphics >= mid]
  streaming_play:
    label: recording while you play
    phrases: [recording gameplay, I stream on Twitch, capture footage while I play, steady frame rate, no dropped frames when recording,
      smooth performance while recording, I run OBS during games, live streaming my matches, games mustn't stutter while capturing]
    wants: [graphics >= mid, cpu >= fast, ram_gb >= 16]
  video_editing:
    label: editing video
    phrases: [video editing, editing, I edit videos, editing game clips, cutting footage for YouTube, rendering clips for hours,
      Premiere Pro and DaVinci Resolve, I put together highlight videos, I make wedding films, exports take forever]
    wants: [cpu >= fast, graphics >= entry, ram_gb >= 16]
  photo_editing:
    label: editing photos
    phrases: [photo editing, I'm a photographer, Lightroom and Photoshop, retouching portraits, I process raw pictures,
      graphic design, prints must match what I see, illustration and layout work, colours have to be true]
    wants: [colour >= wide, ram_gb >= 16]
  modelling:
    label: 3D and engineering work
    phrases: [3D modelling, CAD, Blender and Maya, I use SolidWorks, architectural renders, 3D animation,
      engineering simulations, building games in Unreal]
    wants: [graphics >= mid, cpu >= fast, ram_gb >= 32]
  machine_learning:
    label: training models
    phrases: [machine learning, deep learning, training neural networks, running AI models locally, I need CUDA,
      data science on big datasets, generating images with AI, PyTorch experiments]
    wants: [graphics >= mid, ram_gb >= 32]
  programming:
    label: programming
    phrases: [coding, programming, I write software, compiling big codebases, Docker and virtual machines, web development,
      computer science coursework, I live in an IDE]
    wants: [ram_gb >= 16, cpu >= mainstream, os != chromeos]
  music_making:
    label: making music
    phrases: [music production, I record my band, Ableton with lots of plugins, mixing audio tracks, I make beats,
      I produce a podcast, DJ sets, home recording studio]
    wants: [cpu >= fast, ram_gb >= 16, cooling >= cool]
  big_projects:
    label: very large projects
    phrases: [large project files, huge files without choking, big projects crash my computer, massive timelines,
      handles heavy workloads, enormous files open at once, it freezes on big jobs, my projects are gigantic]
    wants: [ram_gb >= 32, cpu >= fast]
  no_slowdown:
    label: keeping its pace
    phrases: [never slows down, no lag, smooth performance, can't stand it lagging, steady under load for hours,
      consistent and stable performance, a dependable workhorse, doesn't throttle]
    wants: [cpu >= fast, cooling >= cool]
  quick_loading:
    label: short loading times
    phrases: [fast load times, quick loading, loading times, hate loading screens, programs should open straight away,
      files take ages to open, levels should load in seconds, no waiting for things to load]
    wants: [drive >= ssd]
  big_library:
    label: keeping a lot on the laptop
    phrases: [I store everything locally, room for all my games and projects, I keep running out of space, huge media library,
      years of photos and videos to keep, lots of big installs, my drive is always full, I don't trust the cloud,
      all my footage stays on the machine, always running out of space, don't want to keep deleting files,
      no juggling external drives]
    wants: [storage_gb >= 1000]
  burning_discs:
    label: using discs
    phrases: [burn discs, burn to disk, I give customers a disc, finished work goes out on DVD, I still have a CD collection,
      ripping my old albums, my software came on discs, making physical copies of videos]
    wants: [disc_drive == true]
  tv_projector:
    label: a TV or projector
    phrases: [TV, projector, plug into the TV, hook it up to a projector, connect to a television, external monitor,
      show slides in meeting rooms, put it on the telly, I use a second monitor, I give presentations]
    wants: [ports has hdmi]
  room_on_screen:
    label: room on the screen
    phrases: [two documents side by side, I squint at small text, my eyesight is poor, I need space for a timeline,
      everything feels cramped on mine, a big immersive picture, large text is easier for me, see lots of columns at once,
      my eyes strain on tiny displays]
    wants: [screen_in >= 15.6]
  fluid_motion:
    label: fluid motion
    phrases: [smooth motion, no motion blur, fast action should look fluid, silky scrolling, movement looks choppy on mine,
      no ghosting or tearing, buttery animation, high frame rate display]
    wants: [refresh_hz >= 120]
  browser_work:
    label: working in the browser
    phrases: [I do everything in the browser, browser work, browser based, all my work is online, Google Docs and Slides,
      only web apps, my files are in the cloud, course websites and shared documents, Google Classroom,
      I don't install any programs, I keep my files online]
    wants: [os == chromeos]
  no_upkeep:
    label: no upkeep
    phrases: [I hate waiting for updates, no fussing with updates, updates itself in the background, zero maintenance,
      don't want to deal with antivirus, sick of forced restarts, simple and looks after itself, no update interruptions]
    wants: [os == chromeos]
  desktop_programs:
    label: desktop programs
    phrases: [I need to install proper programs, desktop Excel with macros, my accounting software must run, Microsoft Office,
      my employer's software has to install, Sage and QuickBooks, old desktop applications, full desktop software]
    wants: [os == windows]
  studying:
    label: studying
    phrases: [school, schoolwork, school work, university, college, I'm a student, taking it to lectures,
      essays and coursework, using it in class, homework and revision]
    wants: [weight_g <= 1600, battery_hours >= 8]
  many_tabs:
    label: many open tabs
    phrases: [lots of tabs, many tabs, multiple tabs, tabs open, I never close a tab, stays smooth with dozens of tabs,
      multitasking, several apps open together, switching between lots of pages, freezes when I have a lot open,
      grinds to a halt when I multitask]
    wants: [ram_gb >= 8]
  simple_tasks:
    label: simple everyday tasks
    phrases: [just email and shopping, only the basics, a bit of web surfing, Facebook and online banking, nothing fancy,
      something basic, writing the odd letter, checking the news]
    wants: [price <= 600]
  tight_budget:
    label: a tight budget
    phrases: [money is tight, I can't afford much, don't want to break the bank, I'm skint, living on a student loan,
      as little money as possible, I'm on a small pension, watching the pennies]
    wants: [price <= 500]
  carrying:
    label: carrying it about
    phrases: [easy to carry, I carry it all day, it goes everywhere with me, my bag hurts my shoulder, I commute with it,
      hold it in one arm, don't want to lug a brick, walking between rooms with it, always on the go,
      my shoulder aches from hauling it, no lugging a brick around, I walk across campus with it]
    wants: [weight_g <= 1500]
  small_bag:
    label: a small bag
    phrases: [fits in a backpack, slips into my bag, has to fit a tray table, goes in a handbag, my rucksack is small,
      tiny cafe tables, takes up little room, slides into a tote]
    wants: [screen_in <= 14]
  travelling:
    label: travelling
    phrases: [I travel a lot, frequent flights, working on trains, I'm a digital nomad, living out of a suitcase,
      business trips every week, backpacking abroad, airports and hotels]
    wants: [weight_g <= 1500, battery_hours >= 10]
  away_from_sockets:
    label: a day away from sockets
    phrases: [lasts all day, hate hunting for an outlet, leave the charger at home, mine dies by lunchtime, only charge it overnight,
      nowhere to plug in, get through a day of classes, don't want to keep charging it, a whole shift unplugged,
      don't want to be tethered to the wall, mine dies before lunch, no hunting for outlets,
      long flights without power, back to back lectures with no plug, no plugging in at midday,
      a full working day unplugged]
    wants: [battery_hours >= 10]
  ready_at_once:
    label: starting straight away
    phrases: [open it and go, ready the moment I open it, hate waiting for it to boot, turns on instantly, no warm-up wait,
      no hanging about when I switch on, comes out of sleep immediately, quick to turn on, usable within seconds,
      no waiting around for it to boot]
    wants: [fast_start == true]
  video_calls:
    label: video calls
    phrases: [video calls, clear calls, make calls, Zoom, Teams meetings all day, people can't hear me on calls, calls in noisy rooms,
      I need to look and sound clear, online group meetings, video chats with family, I teach online]
    wants: [calls >= clear]
  wireless_gear:
    label: earbuds and other wireless gear
    phrases: [earbuds, AirPods, my earbuds should pair quickly, wireless headphones keep cutting out, headphones connect straight away,
      I use a cordless mouse and headset, pairing has to be painless, earphones must stay connected]
    wants: [wireless >= wifi6]
  busy_networks:
    label: crowded networks
    phrases: [stable connection, stays online across campus, the internet keeps dropping, crowded public hotspots,
      weak signal in my room, reliable internet as I move about, far from the router, the connection has to hold]
    wants: [wireless >= wifi6]
  remote_internet:
    label: getting online anywhere
    phrases: [internet where there's no hotspot, online from the middle of nowhere, tired of tethering my phone,
      send reports from the van, its own data plan, no network on site, online on the road, upload from remote places]
    wants: [extras has cellular]
  lap_and_library:
    label: staying cool and quiet
    phrases: [cool on my lap, mine burns my legs, sounds like a jet engine, I work in a hushed library, shouldn't get hot,
      I use it in bed, whirring drives me mad, stays cool under load, mine sounds like a jet engine, burns my legs]
    wants: [cooling >= cool]
  handwriting:
    label: writing and drawing on the screen
    phrases: [write on the screen, handwritten notes, sketching, drawing, digital art, sign documents on the screen,
      annotating PDFs by hand, marking up plans, capturing signatures, I scribble diagrams]
    wants: [pen >= supported, touchscreen == true]
  showing_people:
    label: standing it up or laying it flat
    phrases: [fold into a stand, lay flat, lie flat, fold flat, prop it up for demos, show drafts across a table,
      flip the screen round, use it like a tablet, bends all the way back, stand it up like a tent]
    wants: [kind == convertible]
  dark_rooms:
    label: typing in the dark
    phrases: [typing in the dark, see the keys in dim rooms, I work late with the lights off, can't find the keys at night,
      keyboard readable in low light, playing late at night, dim rooms, darkened lecture halls]
    wants: [extras has backlit]
  long_typing:
    label: long spells of typing
    phrases: [I type all day, writing a novel, typing long notes, typing should feel steady, hate mushy keys,
      comfortable to type on, I'm a journalist, the keyboard mustn't flex, thousands of words a day]
    wants: [extras has firm_keys]
  quick_sign_in:
    label: signing in without a password
    phrases: [quick sign in, fast login, hate typing passwords, unlock with one touch, log in with my finger,
      I forget my password, sign in quickly, get in without a PIN, unlock it in a second]
    wants: [extras has fingerprint]
  no_adapters:
    label: doing without adapters
    phrases: [no adapters, no dongles, without adapters, plenty of ports, don't want to carry adaptors, everything should plug straight in,
      takes ordinary drives and chargers, works with whatever cable is there, sick of needing a hub, all the usual ports]
    wants: [ports has hdmi, ports has usb_a, ports has usb_c_charging]
  figures:
    label: entering figures
    phrases: [bookkeeping, data entry, I type in numbers all day, spreadsheets, doing the accounts, entering invoices,
      keying in receipts, payroll and tax returns]
    wants: [extras has numpad]
  films:
    label: watching films
    phrases: [watching movies, Netflix, films and box sets, I binge series, it doubles as my cinema, watching sport,
      streaming shows in the evening, movie nights]
    wants: [resolution >= fhd, extras has speakers]
  reflections:
    label: bright rooms
    phrases: [glare, hate reflections, readable under classroom lights, harsh overhead lighting, my desk faces a window,
      I can see myself in the screen, legible beneath strip lights, screen easy to read indoors]
    wants: [extras has anti_glare]
  daylight:
    label: working in daylight
    phrases: [I work outdoors, readable in sunlight, using it in the garden, can't see anything in the sun, outside at midday,
      on a sunny terrace, washed out in daylight, working in the park]
    wants: [brightness_nits >= 500]
  knocks:
    label: everyday knocks
    phrases: [gets tossed in a bag, I'm clumsy, has to survive the kids, takes a few bumps, my last one cracked,
      thrown in a locker, I'm rough with my things, won't break easily]
    wants: [build >= sturdy]
  fieldwork:
    label: harsh places
    phrases: [construction sites, dust and rain, dropped on concrete, fieldwork, muddy farms and quarries, on a boat deck,
      in a greasy workshop, out in all weathers]
    wants: [build >= rugged]
  camera_cards:
    label: getting pictures off a camera
    phrases: [import photos from my camera, offload shots after a shoot, pop my camera's card in, copying drone footage,
      transfer pictures without a cable, emptying full cards, dashcam and GoPro files, back up the day's shots]
    wants: [ports has sd]
  docking:
    label: docking at a desk
    phrases: [one cable to my desk setup, docking station, two external monitors, very fast external drives, I hot desk,
      external graphics enclosure, single plug for everything, I dock it at the office]
    wants: [ports has thunderbolt]

glossary:
  RAM: {names: [random access memory], explanation: "Short-term working space for open programs and tabs, emptied when the power goes off."}
  CPU: {names: [central processing unit], explanation: "The processor, the chip that carries out a program's instructions."}
  GPU: {names: [graphics processing unit], explanation: "The graphics chip, which draws games and speeds up video and 3D work."}
  VRAM: {names: [video memory], explanation: "A graphics card's own memory, which holds textures and frames."}
  integrated graphics: {names: [iGPU], explanation: "Graphics built into the processor, frugal but too weak for demanding games."}
  dedicated graphics: {names: [discrete graphics], explanation: "A separate graphics chip with its own memory, far stronger and hungrier."}
  RTX: {names: [GeForce], explanation: "Nvidia's line of graphics chips, in which a 4080 outruns a 4060 and a 4060 outruns a 3050."}
  Core i5: {names: [Core i3, Core i7, Core i9], explanation: "Intel's processors rise from Core i3 through i5 and i7 to i9."}
  Ryzen: {explanation: "AMD's processors, whose 3, 5, 7 and 9 classes roughly match Intel's Core i3 to i9."}
  Celeron: {explanation: "A low-cost Intel processor that is enough for browsing and documents."}
  SSD: {names: [solid state drive], explanation: "Storage with no moving parts, which loads files many times faster than a hard disk."}
  NVMe: {names: [PCIe], explanation: "The fast connection that modern SSDs use to reach the processor."}
  HDD: {names: [hard disk], explanation: "Storage on spinning platters, cheap and roomy but slow."}
  eMMC: {explanation: "Small, cheap flash storage soldered to the board, slower than an SSD."}
  GB: {names: [gigabyte], explanation: "A gigabyte, the unit of memory and storage, which holds a few hundred phone photos."}
  TB: {names: [terabyte], explanation: "A terabyte, which is 1,000 GB."}
  ChromeOS: {names: [Chromebook], explanation: "Google's browser-centred system for Chromebooks, which updates in the background and doesn't run Windows programs."}
  Linux: {explanation: "A free, open-source operating system that many programmers prefer."}
  convertible: {names: [2-in-1, 360 hinge], explanation: "A laptop whose screen folds right back, so that it can stand, lie flat or act as a tablet."}
  detachable: {explanation: "A tablet with a keyboard that clips on and pulls off."}
  ultraportable: {names: [ultrabook], explanation: "A thin, light laptop that gives up some power and ports to travel well."}
  workstation: {explanation: "A powerful laptop with an accurate screen, made for video, design and engineering."}
  Full HD: {names: [FHD, 1080p], explanation: "A resolution of 1920 by 1080 pixels, sharp enough for most uses."}
  768p: {explanation: "A resolution of 1366 by 768 pixels, found on the cheapest screens."}
  QHD: {names: [1440p], explanation: "A resolution of about 2560 by 1440 pixels, between Full HD and 4K."}
  4K: {names: [UHD], explanation: "A resolution of 3840 by 2160 pixels, four times as many as Full HD."}
  refresh rate: {names: [Hz, hertz], explanation: "How many times a second the screen redraws, counted in hertz."}
  frame rate: {names: [fps], explanation: "How many pictures a second a game produces."}
  nits: {explanation: "The unit of screen brightness, of which daylight use takes about 500."}
  sRGB: {explanation: "The standard range of colours for the web, which cheap screens cover only in part."}
  DCI-P3: {names: [wide gamut], explanation: "A range of colours wider than sRGB, used in film and photo work."}
  OLED: {explanation: "A screen whose pixels make their own light, giving true blacks and strong colour."}
  IPS: {explanation: "A kind of LCD that keeps its colours when seen from an angle."}
  anti-glare: {names: [matte], explanation: "A dull screen finish that scatters reflections."}
  stylus: {names: [active pen], explanation: "An electronic pen that the screen tracks precisely, including how hard you press."}
  backlit: {explanation: "Lit from underneath, so that the keys can be read in the dark."}
  HDMI: {explanation: "The usual socket for sending picture and sound to a TV, monitor or projector."}
  USB-A: {explanation: "The older rectangular USB socket that most memory sticks, mice and printers use."}
  USB-C: {explanation: "The small oval socket that fits either way up and may carry data, video and power."}
  Thunderbolt: {explanation: "A very fast connection through a USB-C socket, for docks, monitors and drives."}
  Ethernet: {names: [RJ45], explanation: "A wired network connection, steadier than Wi-Fi."}
  SD card: {names: [SD], explanation: "The stamp-sized memory card that most cameras record to."}
  serial port: {names: [RS-232], explanation: "An old connector that industrial and test equipment still uses."}
  Wi-Fi 6: {names: [Wi-Fi 5, Wi-Fi 7], explanation: "Wi-Fi generations are numbered, and from 6 onwards they cope much better with crowded networks."}
  Bluetooth: {explanation: "A short-range radio link for earbuds, mice and phones."}
  LTE: {names: [4G, 5G], explanation: "Mobile data from a phone network, which needs a SIM and a plan."}
  optical drive: {explanation: "A drive that reads and writes CDs, DVDs or Blu-ray discs with a laser."}
  thermal throttling: {names: [throttling], explanation: "A chip slowing itself down to keep from overheating."}
  fanless: {explanation: "Cooled without a fan, and therefore silent."}
