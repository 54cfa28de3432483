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
  Huawei, MateBook, Pixelbook, Vaio, Fujitsu, System76,
  ProArt, ConceptD, Surface Laptop Studio, Acer Swift, Portege, X1 Carbon, ProBook, ExpertBook, Lifebook, HP Stream,
  Gateway laptop, Chuwi, Acer Spin, Surface Go, iPad Pro, Galaxy Tab, Lenovo Duet, Aorus, Razer Blade, MSI Stealth,
  Asus TUF, Lenovo LOQ, MSI Katana, Dell Precision, ZBook, Getac, Durabook, Galaxy Chromebook, Tuxedo, Slimbook, Librem,
  Framework Laptop]
lookalikes:
  a slim, quiet laptop with long battery life:
    names: [MacBook, MacBook Air, Mac, Apple]
    wants: [kind == ultraportable, battery_hours >= 12, cooling >= cool]
  a powerful laptop for creative work:
    names: [MacBook Pro, ProArt, ConceptD, Surface Laptop Studio]
    wants: [kind == creator, colour >= wide]
  a premium ultraportable with a sharp screen:
    names: [XPS, Zenbook, Surface Laptop, Galaxy Book, MateBook]
    wants: [kind == ultraportable, resolution >= qhd]
  a very light laptop that lasts all day:
    names: [LG Gram, Acer Swift, Vaio, Portege, X1 Carbon]
    wants: [weight_g <= 1200, battery_hours >= 12, os == windows]
  a sturdy business laptop with a good keyboard:
    names: [ThinkPad, Latitude, EliteBook, ProBook, ExpertBook, Lifebook]
    wants: [kind == business, build >= sturdy, extras has firm_keys]
  an affordable everyday laptop:
    names: [Inspiron, Pavilion, IdeaPad, Acer Aspire, Vivobook]
    wants: [kind == everyday, os == windows, price <= 700]
  a very cheap, basic laptop:
    names: [HP Stream, Gateway laptop, Chuwi]
    wants: [price <= 350]
  a fold-back convertible that takes a pen:
    names: [Lenovo Yoga, Lenovo Flex, Spectre, HP Envy, Acer Spin]
    wants: [kind == convertible, pen >= supported]
  a Windows tablet with a detachable keyboard:
    names: [Surface Pro, Microsoft Surface, Surface Go]
    wants: [kind == detachable, os == windows]
  a light tablet with a keyboard:
    names: [iPad, iPad Pro, Galaxy Tab, Lenovo Duet]
    wants: [kind == detachable, weight_g <= 1200]
  a powerful gaming laptop:
    names: [Alienware, ROG, Legion, Predator, Helios, HP Omen, MSI, Aorus]
    wants: [kind == gaming, graphics >= mid]
  a slim gaming laptop:
    names: [Razer, Razer Blade, Zephyrus, MSI Stealth]
    wants: [kind == gaming, weight_g <= 2000]
  an affordable gaming laptop:
    names: [Nitro, Victus, Asus TUF, Lenovo LOQ, MSI Katana]
    wants: [kind == gaming, price <= 1200]
  a workstation for 3D and engineering work:
    names: [Dell Precision, ZBook]
    wants: [kind == creator, graphics >= mid, ram_gb >= 32]
  a rugged field laptop:
    names: [Toughbook, Getac, Durabook]
    wants: [kind == rugged]
  a premium Chromebook:
    names: [Pixelbook, Galaxy Chromebook]
    wants: [os == chromeos, cpu >= mainstream]
  a Linux laptop:
    names: [System76, Tuxedo, Slimbook, Librem]
    wants: [os == linux]
  a light laptop that is easy to repair and upgrade:
    names: [Framework Laptop]
    wants: [extras has upgradeable, weight_g <= 1500]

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
    wanted: a price of {}
    wanted_high: something high-end
    wanted_low: a low price
    higher: costs more
    lower: is cheaper
    explanation: The price is what the laptop costs in US dollars, including its charger.
    advice: Up to $600 covers browsing and documents, and $800 to $1,300 buys a good all-rounder. For demanding games or video editing, allow about $1,200 or more.
    ask_technical: What is the most that you would spend?
    ask_use: How much would you be comfortable paying?
    importance: 3
  brand:
    type: choice
    label: Brand
    names: [brand, brands, maker, manufacturer]
    phrase: is made by {}
    wanted: a laptop made by {}
    explanation: The brand is the company that makes the laptop.
    advice: The brand matters less than the screen, weight and power, so settle those first and keep an open mind about the maker.
    ask_technical: Is there a brand that you want, or want to avoid?
    ask_use: How do you feel about the makers that you have seen so far?
    importance: 1
  kind:
    type: choice
    label: Type
    names: [type of laptop, kind of laptop, sort of laptop, form factor, category]
    phrase: is a {}
    wanted: a {}
    explanation: The type is a laptop's shape and what it is mainly built for, such as travel, office work or games.
    advice: A general-purpose laptop suits most homes. Choose an ultraportable for travel, a convertible for handwriting, and a gaming laptop or workstation for heavy graphics.
    means:
      everyday: "which suits the usual mix of browsing, letters and films at home"
      ultraportable: "which is designed to travel well rather than to do heavy work"
      business: "which is designed for office work and meetings rather than for play"
      convertible: "so the screen swings right round to stand up or lie flat"
      detachable: "which is handy for reading but less steady to type on"
      gaming: "which is built for play first, with easy carrying a distant second"
      creator: "which is aimed at demanding jobs such as video, design and engineering"
      rugged: "which is meant for outdoor work and more than most homes need"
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
    wanted: "{}"
    explanation: The operating system is the software that runs the laptop, and it decides which programs you can install.
    advice: Windows runs the most programs and games. ChromeOS is simpler and usually cheaper if you do everything in a browser, and Linux mainly suits developers.
    means:
      windows: "which takes the widest choice of programs and games but needs some looking after"
      chromeos: "which is simple and looks after itself but won't take Windows programs"
      linux: "which suits developers, though some familiar programs aren't made for it"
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
    phrase: has a {} screen
    wanted: a screen size of {}
    wanted_high: a big screen
    wanted_low: a small screen
    higher: has a bigger screen
    lower: has a smaller screen
    explanation: Screen size is the distance across the screen from corner to corner, and it largely sets the size of the whole laptop.
    advice: A screen of 13 to 14 inches slips into most bags. Go for 15.6 inches or more if it stays on a desk or you like large text.
    means:
      "0": "which fits a small bag but feels cramped with two windows open"
      "13": "which slips into most bags and is comfortable for one window at a time"
      "14.1": "which is a fair balance between room to work and bag space"
      "15.6": "which has room for large text or two windows but needs a bigger bag"
      "17": "which gives you lots of room to work but won't fit most bags"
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
    wanted: a weight of {}
    wanted_high: something heavy
    wanted_low: something light
    higher: is heavier
    lower: is lighter
    explanation: The weight is how heavy the laptop is on its own, without the charger.
    advice: Up to about 1.5 kg is comfortable to carry every day. Anything much over 2 kg is best left on a desk.
    means:
      "0": "which is light enough that you'll barely notice it in a bag"
      "1201": "which is comfortable to carry around every day"
      "1501": "which is fine for short trips, though you'd feel it after a day's carrying"
      "2200": "which is better left on a desk than carried every day"
      "3000": "which is a real load, so you won't want to move it often"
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
    wanted: "{} of battery life"
    wanted_high: long battery life
    wanted_low: short battery life
    higher: lasts longer on a charge
    lower: runs down sooner
    explanation: Battery life is how long one charge lasts in light work; games and video editing cut it sharply.
    advice: Look for 10 hours or more to get through a day unplugged. If you are usually near a socket, 6 is enough.
    means:
      "0": "so you'll want to stay fairly close to a socket"
      "6": "which covers a morning or an afternoon but not a whole day"
      "8": "which covers most of a day's light work, with little to spare"
      "10": "which should see you through a day of light work unplugged"
      "14": "which is enough for a very long day of light work"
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
    wanted: a {} processor
    wanted_high: a fast processor
    wanted_low: a basic processor
    higher: has a faster processor
    lower: has a slower processor
    explanation: The processor is the chip that does the work, ranked here by Intel's classes, from Celeron up to Core i9.
    advice: A Celeron or Core i3 copes with browsing, and a Core i5 suits most people. Choose a Core i7 or better for demanding games and video editing.
    means:
      entry: "which copes with email and browsing but struggles with anything heavier"
      modest: "which is fine for browsing and documents but slow at heavy jobs"
      mainstream: "which is quick enough for most people's work and for casual games"
      fast: "which is quick enough for demanding jobs such as editing video"
      top: "which makes short work of heavy jobs and is more than most people need"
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
    wanted: "{} of RAM"
    wanted_high: plenty of RAM
    wanted_low: a modest amount of RAM
    higher: has more RAM
    lower: has less RAM
    explanation: Memory (RAM) is the working space for whatever you have open, so more of it keeps many tabs and programs running smoothly.
    advice: For browsing and documents, 8 GB is enough. Choose 16 GB for games, programming or editing, and 32 GB for very large projects.
    means:
      "0": "which only copes with a few tabs and documents at a time"
      "8": "which is fine for browsing and documents but tight for editing"
      "16": "which is plenty for lots of programs at once, and for most editing"
      "32": "which is enough for very large projects and more than everyday work needs"
      "64": "which is far more than you'd use outside the very biggest projects"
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
    wanted: "{} of storage"
    wanted_high: plenty of storage
    wanted_low: a modest amount of storage
    higher: has more storage
    lower: has less storage
    explanation: Storage is the room for files and programs on the laptop itself; 1,000 GB is one terabyte.
    advice: If your files live online, 64 to 256 GB will do, and 512 GB suits most people. Big collections of games, photos or videos need 1,000 GB or more.
    means:
      "0": "so you'd need to keep nearly all your files online"
      "128": "which holds documents and some photos but soon fills with games or video"
      "500": "which suits most people, unless you keep lots of games or video"
      "1000": "which has room for a big collection of games, photos or videos"
      "2000": "which holds years of photos or dozens of games with little tidying"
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
    wanted: "{}"
    wanted_high: fast storage
    wanted_low: basic storage
    higher: has faster storage
    lower: has slower storage
    explanation: The storage type is the kind of drive that holds your files, which sets how quickly they open.
    advice: Choose an SSD if you can, as it is much the quickest. Cheaper eMMC is fine for browser work, while a hard disk is roomy but slow.
    means:
      hdd: "which is a cheap way to store things but slow to open them"
      emmc: "which is fine for browser work but slow with big files"
      ssd: "so programs and big files open with very little waiting"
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
    high: mid
    phrase: has {} graphics
    wanted: "{} graphics"
    wanted_high: powerful graphics
    wanted_low: basic graphics
    higher: has more powerful graphics
    lower: has less powerful graphics
    explanation: The graphics chip draws everything on the screen, and a powerful one speeds up games, video editing and 3D work.
    advice: Integrated graphics are fine for everyday work and light games. Video editing calls for at least RTX 3050-class, and new games or 3D work for RTX 4060-class.
    means:
      integrated: "which will do for everyday work and casual games but not big new ones"
      entry: "which will help with video editing and run many games on modest settings"
      mid: "which should handle new games and 3D work at good settings"
      high: "which should run new games at high settings and speed up heavy 3D work"
    ask_technical: Do you need a dedicated graphics card, and of what class?
    ask_use: What games, video or 3D work, if any, will it have to run?
    importance: 2
    values:
      integrated: {label: integrated, names: [integrated graphics, onboard graphics, integrated GPU, iGPU, Iris Xe]}
      entry: {label: RTX 3050-class, names: [RTX 3050, RTX 4050, "3050", "4050", GTX 1650, GTX, entry level graphics, dedicated graphics,
        dedicated GPU, discrete graphics, discrete GPU, dedicated graphics card, Nvidia, GeForce, RTX]}
      mid: {label: RTX 4060-class, names: [RTX 4060, RTX 3060, RTX 4070, RTX 3070, RTX 5060,
        "4060", "3060", "4070", "3070", mid range graphics, mid range GPU,
        dedicated graphics, dedicated GPU, discrete graphics, discrete GPU, dedicated graphics card, Nvidia, GeForce, RTX]}
      high: {label: RTX 4080-class, names: [RTX 4080, RTX 3080, RTX 5080, "4080", "3080", high end graphics, high end GPU, top end graphics,
        dedicated graphics, dedicated GPU, discrete graphics, discrete GPU, dedicated graphics card, Nvidia, GeForce, RTX]}
  resolution:
    type: choice
    ordered: true
    label: Resolution
    better: higher
    more: [sharp, sharper, sharpest, crisp, crisper, high res, hi res, sharp screen, sharper screen, crisp display]
    less: [pixelated, grainy screen, low res]
    names: [resolution, screen resolution, display resolution, sharpness, pixels, pixel density]
    phrase: has a {} screen
    wanted: a {} screen
    wanted_high: a sharp screen
    wanted_low: a low-resolution screen
    higher: has a higher-resolution screen
    lower: has a lower-resolution screen
    explanation: Resolution is how many pixels the screen has; more of them make text and pictures sharper.
    advice: Full HD is sharp enough for most people, while 768p looks coarse. Pay for QHD or 4K if you work with fine detail, such as photos.
    means:
      hd: "so text looks a little coarse and less fits on the screen"
      fhd: "which is sharp enough for most work and for films"
      qhd: "which makes text and photos noticeably crisper than Full HD does"
      uhd: "which shows very fine detail, though it's more than everyday work needs"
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
    phrase: has a {} refresh rate
    wanted: a refresh rate of {}
    wanted_high: a high refresh rate
    wanted_low: a standard refresh rate
    higher: shows motion more smoothly
    lower: shows motion less smoothly
    explanation: The refresh rate is how many times a second the screen redraws its picture; a higher rate makes movement look smoother.
    advice: For work and films, 60 Hz is fine. Scrolling and games look smoother at 120 Hz, and competitive players want 144 Hz or more.
    means:
      "0": "which is fine for work and films, though fast games look less fluid"
      "90": "which makes scrolling a little smoother than on an ordinary screen"
      "120": "which makes scrolling and fast movement look noticeably smooth"
      "144": "which is a quick enough screen for fast, competitive games"
      "240": "which is more than anyone but a serious competitive player would notice"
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
    high: srgb
    phrase: has a screen with {} colour
    wanted: a screen with {} colour
    wanted_high: a screen with rich colour
    wanted_low: a screen with a basic colour range
    higher: shows richer colours on screen
    lower: shows duller colours on screen
    explanation: The colour range is how many shades the screen can show; a wider one makes pictures look richer and truer.
    advice: Partial sRGB is fine for documents, and full sRGB makes films and games look rich. For serious photo or design work, choose wide DCI-P3.
    means:
      basic: "which is fine for documents but leaves photos looking a little washed out"
      srgb: "which makes films and games look rich but falls short for serious photo work"
      wide: "which shows the deep reds and greens that photo and design work need"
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
    phrase: has a screen that reaches {}
    wanted: a screen brightness of {}
    wanted_high: a bright screen
    wanted_low: a dim screen
    higher: has a brighter screen
    lower: has a dimmer screen
    explanation: Screen brightness is how much light the screen can give out, measured in nits.
    advice: Indoors, 250 to 300 nits is enough, and 400 helps beside a window. To work outside in daylight, look for 500 or more.
    means:
      "0": "which is on the dim side and best kept away from windows"
      "250": "which is enough indoors but hard to read outside"
      "400": "which copes beside a window but can struggle outdoors"
      "500": "which is bright enough to work outside, though shade still helps"
      "800": "which should stay readable outdoors even on a sunny day"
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
    wanted: a touchscreen
    explanation: A touchscreen lets you tap, swipe and pinch on the screen itself, as you would on a phone.
    advice: You need one for drawing, or for using the laptop as a tablet. If you mostly type, you are unlikely to miss it.
    means:
      "yes": "so you can tap and scroll as you would on a phone"
      "no": "so you'd use the trackpad or a mouse for everything"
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
    wanted: "{}"
    wanted_high: a pen to write and draw with
    wanted_low: something without pen input
    higher: is better equipped for pen work
    lower: is less well equipped for pen work
    explanation: A pen lets you write and draw on the screen; some laptops include one, some take an optional one and others can't use one.
    advice: You only need a pen for handwritten notes, sketches or signatures. If it is optional, allow a little extra to buy one.
    means:
      unsupported: "so you can't write or draw on the screen with a stylus"
      supported: "so you can write and draw on the screen once you've bought one"
      included: "so you can write and draw on the screen from the first day"
    ask_technical: Do you need active pen support?
    ask_use: Will you write or draw by hand on it?
    yes_means: pen >= supported
    importance: 2
    values:
      unsupported: {label: no pen input}
      supported: {label: pen support, names: [pen support, stylus support, pen input, active pen, digital pen,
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
    wanted: a laptop that runs {}
    wanted_high: something cool and quiet
    wanted_low: something that runs warm
    higher: runs cooler and quieter
    lower: runs hotter and louder
    explanation: Heat and noise are how warm and loud the laptop gets when it works hard for a long time.
    advice: Choose a cool, quiet one for your lap, a library or hours of heavy work. At a desk, some warmth and fan noise are easy to live with.
    means:
      hot: "so heavy jobs are best done at a desk, away from quiet rooms"
      average: "which is easy to live with at a desk but noticeable in a library"
      cool: "so it's comfortable on your lap and won't disturb a quiet room"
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
    wanted: "{}"
    wanted_high: a good webcam and microphones
    wanted_low: a basic webcam
    higher: is better for video calls
    lower: is less suited to video calls
    explanation: The webcam and microphones decide how well you look and sound on calls, and how much background noise gets through.
    advice: A basic webcam does for the odd chat. For regular calls or noisy rooms, choose a clear one with noise-reducing microphones; studio-grade is a luxury.
    means:
      basic: "which will do for the odd chat but not for noisy rooms"
      clear: "so people should see and hear you well, even with some background noise"
      studio: "so you'll look and sound your best, though everyday calls need less"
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
    names: [wireless, Wi-Fi, wifi, Bluetooth, blue tooth, BT, WLAN, connectivity, wireless card]
    low: wifi5
    phrase: has {}
    wanted: "{}"
    wanted_high: up-to-date Wi-Fi and Bluetooth
    wanted_low: older Wi-Fi and Bluetooth
    higher: has newer Wi-Fi and Bluetooth
    lower: has older Wi-Fi and Bluetooth
    explanation: Wireless means the laptop's generation of Wi-Fi and Bluetooth; newer ones are faster and cope better in crowded places.
    advice: Wi-Fi 6 is plenty for most people and holds up well on busy networks. Wi-Fi 7 only pays off with a router to match.
    means:
      wifi5: "which will do at home but can be patchy on crowded networks"
      wifi6: "which should keep earbuds and internet steady, even in busy places"
      wifi7: "which should cope well with crowds, though top speed needs a matching router"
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
    wanted: a {} body
    wanted_high: a tough build
    wanted_low: a standard build
    higher: is more toughly built
    lower: is less toughly built
    explanation: Build quality is how much rough handling the body can take, from careful home use to drops, dust and rain.
    advice: A standard body is fine at home, and a reinforced one is wise if it gets knocked about in a bag. Only harsh outdoor work needs a sealed, drop-proof one.
    means:
      standard: "which is fine at home but needs some care in a bag"
      sturdy: "which takes everyday knocks in a bag but isn't made for rain or drops"
      rugged: "which is made to stand up to rain, dust and the odd fall"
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
    wanted: quick start-up
    explanation: Quick start means that the laptop starts in seconds and is ready as soon as you open the lid.
    advice: It is worth having if you open and close the laptop all day, between classes or meetings. If it stays on at a desk, you will hardly notice.
    means:
      "yes": "so you can get going as soon as you lift the lid"
      "no": "which you'd mostly notice if you open and close it all day"
    ask_technical: Do you need fast boot and instant wake?
    ask_use: Do you often have to begin the moment that you sit down?
    yes_means: fast_start == true
    importance: 1
  disc_drive:
    type: flag
    label: Disc drive
    names: [disc drive, disk drive, disc, discs, optical drive, DVD, DVDs, DVD drive, DVD player, DVD writer, DVD burner,
      DVD-RW, CD, CDs, CD drive, CD-ROM, CD burner, Blu-ray, Blu-ray drive, disc burner, disc writer, disc tray, blue ray]
    phrase: has a drive that plays and burns discs
    phrase_no: has no disc drive
    wanted: a disc drive
    explanation: A disc drive is a built-in drive that plays and burns CDs, DVDs and Blu-ray discs.
    advice: You only need one if you often play or burn discs. It comes only in bigger, heavier laptops, and a plug-in drive does for occasional use.
    means:
      "yes": "so you can watch DVDs or make your own without plugging anything in"
      "no": "so you'd need a plug-in one for CDs or DVDs"
    ask_technical: Do you need a built-in optical drive?
    ask_use: How do you hand your files to other people, or get theirs?
    importance: 2
  ports:
    type: set
    label: Ports
    names: [ports, port, connectors, inputs, port selection]
    phrase: has {}
    phrase_no: doesn't have {}
    wanted: "{}"
    explanation: Ports are the sockets on the laptop's sides, which decide what plugs straight in without an adapter.
    advice: Go by what you plug in. You need HDMI for a TV or projector, USB-A for older gear, an SD slot for camera cards and Thunderbolt for a fast dock.
    means:
      hdmi: "so it plugs straight into a TV or projector"
      usb_a: "so ordinary memory sticks, mice and printers plug straight in"
      usb_c: "which takes newer drives and phone cables, either way up"
      usb_c_charging: "so a standard charger will do, as long as it's powerful enough"
      thunderbolt: "so one cable can link it to a dock, monitors and fast drives"
      ethernet: "so you can plug in a network cable for a steadier connection"
      sd: "so most cameras' cards go straight in without a separate reader"
      headphone: "so wired headphones plug straight in without an adapter"
      serial: "which connects to older industrial equipment but is little use at home"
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
    phrase: has {}
    phrase_no: doesn't have {}
    wanted: "{}"
    explanation: Other features are the smaller comforts, such as backlit keys, a number pad, a fingerprint reader or an anti-glare screen.
    advice: Pick only what you would use daily, such as backlit keys for dim rooms, a number pad for figures or an anti-glare screen for bright rooms.
    means:
      backlit: "so you can see the keys with the lights off"
      firm_keys: "which makes long spells of typing steadier and less tiring"
      numpad: "which makes typing in columns of figures much quicker"
      fingerprint: "so one touch signs you in without typing a password"
      face: "so it recognises you and unlocks as you sit down"
      anti_glare: "which cuts down reflections from lamps and windows"
      oled: "which gives films and photos true blacks and strong contrast"
      speakers: "so music and films sound good without headphones"
      cellular: "so with a SIM and a plan you're online wherever there's phone signal"
      upgradeable: "so you can fit more memory or a bigger drive later"
      fanless: "which is silent but suits light work better than long, heavy jobs"
      spill: "which should survive a small splash, though not a soaking"
      shutter: "so you can cover the camera whenever you're not on a call"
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
        repairable, RAM slots, SO-DIMM, second SSD, second drive, M.2 slot]}
      fanless: {label: fanless cooling, names: [fanless, passive cooling, passively cooled, silent]}
      spill: {label: spill-resistant keys, names: [spill resistant, spill proof, splash proof, spill resistant keyboard]}
      shutter: {label: a webcam shutter, names: [webcam shutter, privacy shutter, camera shutter, webcam cover, camera cover]}
  colours:
    type: set
    label: Colours sold
    incidental: true
    # Every name points to the case, since "colour" alone may mean the screen's colour range.
    names: [case colour, case color, body colour, body color, lid colour, lid color, laptop colour, laptop color,
      colour options, color options, colour choices, color choices, colourway, colorway, available colours, available colors,
      other colours, other colors, another colour, another color, colours does it come in, colors does it come in]
    phrase: comes in {}
    phrase_no: doesn't come in {}
    wanted: "{}"
    explanation: The colours sold are the colours that you can order the laptop's case or trim in, and have nothing to do with its screen.
    advice: The case colour is purely a matter of taste, so choose it last. Silver and grey tend to hide smudges better than black or navy.
    ask_technical: Is there a case colour that you want, or one to avoid?
    ask_use: How would you like it to look on your desk?
    importance: 1
    values:
      black: {label: black, names: [jet black, matt black, matte black]}
      white: {label: white, names: [off-white, ivory, pearl white]}
      grey: {label: grey, names: [gray, graphite, charcoal, slate, gunmetal, space grey, space gray]}
      silver: {label: silver, names: [silvery, platinum]}
      blue: {label: blue, names: [sky blue, light blue, royal blue, cobalt]}
      navy: {label: navy, names: [navy blue, dark blue, midnight blue]}
      teal: {label: teal, names: [turquoise, aqua, cyan]}
      green: {label: green, names: [olive, mint green, dark green]}
      red: {label: red, names: [crimson, scarlet, burgundy, maroon]}
      orange: {label: orange, names: [burnt orange, amber, tangerine]}
      yellow: {label: yellow, names: [mustard, lemon yellow, neon yellow]}
      pink: {label: pink, names: [rose pink, blush, fuchsia, magenta]}
      purple: {label: purple, names: [violet, lilac, lavender, plum]}
      brown: {label: brown, names: [tan, bronze, chocolate brown]}
      beige: {label: beige, names: [cream, taupe, sand coloured, sand colored]}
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
    explanation: The customer rating is the average score that buyers have given the laptop, out of five stars.
    advice: Four stars or more means that most buyers are pleased. Let the rating settle a tie, since it can't tell you whether a laptop suits your work.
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
    explanation: In the box means the accessories packed with the laptop, such as its charger, a sleeve or a mouse.
    advice: Every laptop here comes with its charger. A sleeve or a mouse is cheap to buy separately, so don't let those decide it.
    ask_technical: Is there an accessory that has to come with it?
    ask_use: Which accessories would you rather not buy separately?
    importance: 1
    values:
      charger: {label: a mains charger, names: [charger included, included charger, comes with a charger, come with a charger,
        power brick, power cord, AC adapter]}
      sleeve: {label: a padded sleeve, names: [sleeve, laptop sleeve, carry case, carrying case, slip case]}
      mouse: {label: a travel mouse, names: [mouse included, included mouse, free mouse, comes with a mouse, come with a mouse]}
      mouse_mat: {label: a mouse mat, names: [mouse pad, mousepad, desk mat]}
      strap: {label: a shoulder strap, names: [carry strap, carrying strap]}
      protector: {label: a screen protector, names: [protective film, screen guard]}
      cloth: {label: a cleaning cloth, names: [microfibre cloth, microfiber cloth, polishing cloth]}
      guide: {label: a printed manual, names: [user manual, instruction booklet, printed guide, setup guide]}

needs:
  gaming:
    label: playing modern games
    phrases: [gaming, playing games, I play a lot of games, I'm a keen gamer, has to run the latest big titles,
      demanding games on high settings, I game most evenings, Cyberpunk and Call of Duty, AAA games, good for gaming,
      Fortnite and Call of Duty, Elden Ring and Cyberpunk]
    wants: [graphics >= mid, cpu >= fast]
    why: New games draw detailed worlds many times a second, which takes a strong graphics chip and a processor that can keep up.
  casual_games:
    label: casual games
    phrases: [casual gaming, a bit of Minecraft, The Sims now and then, older games and indie titles, Roblox and Fortnite,
      the odd game at weekends, light gaming, nothing too demanding games-wise]
    wants: [cpu >= mainstream, ram_gb >= 8]
    why: Lighter games manage without a graphics card, but they still need a decent processor and enough memory.
  competitive_games:
    label: competitive games
    phrases: [esports, I play ranked shooters, Valorant and Counter-Strike, every millisecond counts in a match,
      competitive online matches, high fps in shooters, twitch reaction games, I enter gaming tournaments]
    wants: [refresh_hz >= 144, graphics >= mid]
    why: A quick screen shows your opponent's move sooner, and it takes strong graphics to keep it supplied with frames.
  streaming_play:
    label: recording while you play
    phrases: [recording gameplay, I stream on Twitch, capture footage while I play, steady frame rate, no dropped frames when recording,
      smooth performance while recording, I run OBS during games, live streaming my matches, games mustn't stutter while capturing]
    wants: [graphics >= mid, cpu >= fast, ram_gb >= 16]
    why: Running a game and recording it are two heavy jobs at once, and they share the graphics, processor and memory.
  video_editing:
    label: editing video
    phrases: [video editing, editing, I edit videos, editing game clips, cutting footage for YouTube, rendering clips for hours,
      Premiere Pro and DaVinci Resolve, I put together highlight videos, I make wedding films, exports take forever]
    wants: [cpu >= fast, graphics >= entry, ram_gb >= 16]
    why: Cutting and exporting video works the processor and graphics hard, and long timelines soon fill the memory.
  photo_editing:
    label: editing photos
    phrases: [photo editing, I'm a photographer, Lightroom and Photoshop, retouching portraits, I process raw pictures,
      graphic design, prints must match what I see, illustration and layout work, colours have to be true]
    wants: [colour >= wide, ram_gb >= 16]
    why: You can only correct colours that the screen shows faithfully, and large, layered pictures take up a lot of memory.
  modelling:
    label: 3D and engineering work
    phrases: [3D modelling, CAD, Blender and Maya, I use SolidWorks, architectural renders, 3D animation,
      engineering simulations, building games in Unreal]
    wants: [graphics >= mid, cpu >= fast, ram_gb >= 32]
    why: Turning and rendering complex models strains both the graphics and the processor, and the whole scene has to fit in memory.
  machine_learning:
    label: training AI models
    phrases: [machine learning, deep learning, training neural networks, running AI models locally, I need CUDA,
      data science on big datasets, generating images with AI, PyTorch experiments]
    wants: [graphics >= mid, ram_gb >= 32]
    why: Training runs far faster on a strong graphics chip, and large datasets need plenty of memory.
  programming:
    label: programming
    phrases: [coding, programming, I write software, compiling big codebases, Docker and virtual machines, web development,
      computer science coursework, I live in an IDE]
    wants: [ram_gb >= 16, cpu >= mainstream, os != chromeos]
    why: Editors, compilers and virtual machines need memory and a capable processor, and many are awkward to install on ChromeOS.
  music_making:
    label: making music
    phrases: [music production, I record my band, Ableton with lots of plugins, mixing audio tracks, I make beats,
      I produce a podcast, DJ sets, home recording studio]
    wants: [cpu >= fast, ram_gb >= 16, cooling >= cool]
    why: Lots of tracks and effects load the processor and memory, and a noisy fan can end up on your recording.
  big_projects:
    label: very large projects
    phrases: [large project files, huge files without choking, big projects crash my computer, massive timelines,
      handles heavy workloads, enormous files open at once, it freezes on big jobs, my projects are gigantic]
    wants: [ram_gb >= 32, cpu >= fast]
    why: A huge file has to fit in memory to stay responsive, and a fast processor shortens the wait after each change.
  no_slowdown:
    label: working without slowing down
    wanted: power that holds up under load
    phrases: [never slows down, no lag, smooth performance, can't stand it lagging, steady under load for hours,
      consistent and stable performance, a dependable workhorse, doesn't throttle]
    wants: [cpu >= fast, cooling >= cool]
    why: A fast processor has power in reserve, and good cooling stops it from slowing down as it heats up.
  quick_loading:
    label: opening files and programs quickly
    wanted: fast storage
    phrases: [fast load times, quick loading, loading times, hate loading screens, programs should open straight away,
      files take ages to open, levels should load in seconds, no waiting for things to load]
    wants: [drive >= ssd]
    why: Loading is mostly spent waiting for the drive, and an SSD reads files many times faster than the other kinds.
  big_library:
    label: storing lots of files
    wanted: plenty of storage
    phrases: [I store everything locally, room for all my games and projects, I keep running out of space, huge media library,
      years of photos and videos to keep, lots of big installs, my drive is always full, I don't trust the cloud,
      all my footage stays on the machine, always running out of space, don't want to keep deleting files,
      no juggling external drives]
    wants: [storage_gb >= 1000]
    why: Games, photos and videos add up fast, and a roomy drive saves you from deleting things or carrying another.
  burning_discs:
    label: playing and burning discs
    phrases: [burn discs, burn to disk, I give customers a disc, finished work goes out on DVD, I still have a CD collection,
      ripping my old albums, my software came on discs, making physical copies of videos]
    wants: [disc_drive == true]
    why: Few laptops still take discs, and a built-in drive saves you from plugging in a separate one.
  tv_projector:
    label: plugging into a TV or projector
    phrases: [TV, projector, plug into the TV, hook it up to a projector, connect to a television, external monitor,
      show slides in meeting rooms, put it on the telly, I use a second monitor, I give presentations]
    wants: [ports has hdmi]
    why: Nearly every TV and projector takes HDMI, so one ordinary cable carries both picture and sound.
  room_on_screen:
    label: seeing a lot without squinting
    wanted: a roomy screen
    phrases: [two documents side by side, I squint at small text, my eyesight is poor, I need space for a timeline,
      everything feels cramped on mine, a big immersive picture, large text is easier for me, see lots of columns at once,
      my eyes strain on tiny displays]
    wants: [screen_in >= 15.6]
    why: A larger screen fits two windows side by side, or lets you enlarge the text without losing half the page.
  fluid_motion:
    label: smooth motion on screen
    wanted: smooth motion on screen
    phrases: [smooth motion, no motion blur, fast action should look fluid, silky scrolling, movement looks choppy on mine,
      no ghosting or tearing, buttery animation, high frame rate display]
    wants: [refresh_hz >= 120]
    why: The more often the screen redraws, the less fast movement blurs or judders.
  browser_work:
    label: working in the browser
    phrases: [I do everything in the browser, browser work, browser based, all my work is online, Google Docs and Slides,
      only web apps, my files are in the cloud, course websites and shared documents, Google Classroom,
      I don't install any programs, I keep my files online]
    wants: [os == chromeos]
    why: ChromeOS is built round the browser, so it runs websites well without needing expensive parts.
  no_upkeep:
    label: fuss-free computing
    wanted: something fuss-free
    phrases: [I hate waiting for updates, no fussing with updates, updates itself in the background, zero maintenance,
      don't want to deal with antivirus, sick of forced restarts, simple and looks after itself, no update interruptions]
    wants: [os == chromeos]
    why: ChromeOS updates itself in the background and has its security built in, so there is little to look after.
  desktop_programs:
    label: running desktop programs
    wanted: Windows for desktop programs
    phrases: [I need to install proper programs, desktop Excel with macros, my accounting software must run, Microsoft Office,
      my employer's software has to install, Sage and QuickBooks, old desktop applications, full desktop software]
    wants: [os == windows]
    why: Most office, accounting and company software is written for Windows, and much of it won't install on anything else.
  studying:
    label: studying
    phrases: [school, schoolwork, school work, university, college, I'm a student, taking it to lectures,
      essays and coursework, using it in class, homework and revision]
    wants: [weight_g <= 1600, battery_hours >= 8]
    why: You will carry it from class to class, and there isn't always a socket by your seat.
  many_tabs:
    label: keeping lots of tabs open
    wanted: enough memory for lots of tabs
    phrases: [lots of tabs, many tabs, multiple tabs, tabs open, I never close a tab, stays smooth with dozens of tabs,
      multitasking, several apps open together, switching between lots of pages, freezes when I have a lot open,
      grinds to a halt when I multitask]
    wants: [ram_gb >= 8]
    why: Every open tab takes some memory, and a laptop slows to a crawl when that runs out.
  simple_tasks:
    label: simple everyday tasks
    phrases: [just email and shopping, only the basics, a bit of web surfing, Facebook and online banking, nothing fancy,
      something basic, writing the odd letter, checking the news]
    wants: [price <= 600]
    why: Email, shopping and letters ask little of a laptop, so there is no need to pay for extra power.
  tight_budget:
    label: a tight budget
    wanted: a low price
    phrases: [money is tight, I can't afford much, don't want to break the bank, I'm skint, living on a student loan,
      as little money as possible, I'm on a small pension, watching the pennies]
    wants: [price <= 500]
    why: The cheaper laptops still handle browsing, documents and calls, and mostly give up speed and screen quality.
  carrying:
    label: carrying around
    wanted: something easy to carry
    phrases: [easy to carry, I carry it all day, it goes everywhere with me, my bag hurts my shoulder, I commute with it,
      hold it in one arm, don't want to lug a brick, walking between rooms with it, always on the go,
      my shoulder aches from hauling it, no lugging a brick around, I walk across campus with it]
    wants: [weight_g <= 1500]
    why: You feel every extra bit of weight after a day with a laptop on your shoulder.
  small_bag:
    label: slipping into a small bag
    wanted: something small enough for your bag
    phrases: [fits in a backpack, slips into my bag, has to fit a tray table, goes in a handbag, my rucksack is small,
      tiny cafe tables, takes up little room, slides into a tote]
    wants: [screen_in <= 14]
    why: The screen sets a laptop's width and depth, so a smaller one fits more bags and tables.
  travelling:
    label: travelling
    phrases: [I travel a lot, frequent flights, working on trains, I'm a digital nomad, living out of a suitcase,
      business trips every week, backpacking abroad, airports and hotels]
    wants: [weight_g <= 1500, battery_hours >= 10]
    why: On a journey you carry everything yourself, and you can't count on finding a socket.
  away_from_sockets:
    label: a day away from sockets
    wanted: all-day battery life
    phrases: [lasts all day, hate hunting for an outlet, leave the charger at home, mine dies by lunchtime, only charge it overnight,
      nowhere to plug in, get through a day of classes, don't want to keep charging it, a whole shift unplugged,
      don't want to be tethered to the wall, mine dies before lunch, no hunting for outlets,
      long flights without power, back to back lectures with no plug, no plugging in at midday,
      a full working day unplugged]
    wants: [battery_hours >= 10]
    why: Real work drains a battery faster than tests do, so it takes a generous one to last until evening.
  ready_at_once:
    label: getting started straight away
    phrases: [open it and go, ready the moment I open it, hate waiting for it to boot, turns on instantly, no warm-up wait,
      no hanging about when I switch on, comes out of sleep immediately, quick to turn on, usable within seconds,
      no waiting around for it to boot]
    wants: [fast_start == true]
    why: A laptop that starts and wakes promptly lets you begin as soon as you lift the lid.
  video_calls:
    label: video calls
    phrases: [video calls, clear calls, make calls, Zoom, Teams meetings all day, people can't hear me on calls, calls in noisy rooms,
      I need to look and sound clear, online group meetings, video chats with family, I teach online]
    wants: [calls >= clear]
    why: A sharper webcam shows you clearly, and noise-reducing microphones pick your voice out from the room.
  wireless_gear:
    label: earbuds and other wireless gear
    wanted: up-to-date wireless
    phrases: [earbuds, AirPods, my earbuds should pair quickly, wireless headphones keep cutting out, headphones connect straight away,
      I use a cordless mouse and headset, pairing has to be painless, earphones must stay connected]
    wants: [wireless >= wifi6]
    why: Newer Bluetooth tends to pair more smoothly and hold its connection to earbuds, mice and headsets better.
  busy_networks:
    label: crowded networks
    wanted: Wi-Fi that copes with crowded networks
    phrases: [stable connection, stays online across campus, the internet keeps dropping, crowded public hotspots,
      weak signal in my room, reliable internet as I move about, far from the router, the connection has to hold]
    wants: [wireless >= wifi6]
    why: Newer Wi-Fi is designed to share a signal among many devices, so it stays steadier in busy places.
  remote_internet:
    label: getting online anywhere
    phrases: [internet where there's no hotspot, online from the middle of nowhere, tired of tethering my phone,
      send reports from the van, its own data plan, no network on site, online on the road, upload from remote places]
    wants: [extras has cellular]
    why: With its own mobile data, a laptop gets online wherever there is a phone signal.
  lap_and_library:
    label: working on your lap or in quiet rooms
    wanted: something cool and quiet
    phrases: [cool on my lap, mine burns my legs, sounds like a jet engine, I work in a hushed library, shouldn't get hot,
      I use it in bed, whirring drives me mad, stays cool under load, mine sounds like a jet engine, burns my legs]
    wants: [cooling >= cool]
    why: A laptop that handles heat well won't toast your knees or disturb a quiet room.
  handwriting:
    label: writing and drawing on the screen
    phrases: [write on the screen, handwritten notes, sketching, drawing, digital art, sign documents on the screen,
      annotating PDFs by hand, marking up plans, capturing signatures, I scribble diagrams]
    wants: [pen >= supported, touchscreen == true]
    why: A pen is far more precise than a finger, and touch lets you move and zoom the page as you go.
  showing_people:
    label: working with the screen folded back
    wanted: a screen that folds back
    phrases: [fold into a stand, lay flat, lie flat, fold flat, prop it up for demos, show drafts across a table,
      flip the screen round, use it like a tablet, bends all the way back, stand it up like a tent]
    wants: [kind == convertible]
    why: A hinge that folds right back lets the laptop stand like a tent, lie flat or become a tablet.
  dark_rooms:
    label: typing in the dark
    phrases: [typing in the dark, see the keys in dim rooms, I work late with the lights off, can't find the keys at night,
      keyboard readable in low light, playing late at night, dim rooms, darkened lecture halls]
    wants: [extras has backlit]
    why: Backlit keys glow from underneath, so you can find them with the lights off.
  long_typing:
    label: long spells of typing
    phrases: [I type all day, writing a novel, typing long notes, typing should feel steady, hate mushy keys,
      comfortable to type on, I'm a journalist, the keyboard mustn't flex, thousands of words a day]
    wants: [extras has firm_keys]
    why: Firm keys that don't wobble or flex are more accurate and less tiring over many pages.
  quick_sign_in:
    label: signing in without a password
    phrases: [quick sign in, fast login, hate typing passwords, unlock with one touch, log in with my finger,
      I forget my password, sign in quickly, get in without a PIN, unlock it in a second]
    wants: [extras has fingerprint]
    why: A fingerprint reader unlocks the laptop with one touch, so there is nothing to type.
  no_adapters:
    label: plugging in without adapters
    wanted: enough ports to do without adapters
    phrases: [no adapters, no dongles, without adapters, plenty of ports, don't want to carry adaptors, everything should plug straight in,
      takes ordinary drives and chargers, works with whatever cable is there, sick of needing a hub, all the usual ports]
    wants: [ports has hdmi, ports has usb_a, ports has usb_c_charging]
    why: Between them, these ports take most screens, memory sticks and chargers that you will come across.
  figures:
    label: typing in figures
    phrases: [bookkeeping, data entry, I type in numbers all day, spreadsheets, doing the accounts, entering invoices,
      keying in receipts, payroll and tax returns]
    wants: [extras has numpad]
    why: A number pad lays the digits out like a calculator, which is much quicker than the top row of keys.
  films:
    label: watching films
    phrases: [watching movies, Netflix, films and box sets, I binge series, it doubles as my cinema, watching sport,
      streaming shows in the evening, movie nights]
    wants: [resolution >= fhd, extras has speakers]
    why: A sharp picture and full sound make a film enjoyable without a television or headphones.
  reflections:
    label: bright rooms
    phrases: [glare, hate reflections, readable under classroom lights, harsh overhead lighting, my desk faces a window,
      I can see myself in the screen, legible beneath strip lights, screen easy to read indoors]
    wants: [extras has anti_glare]
    why: An anti-glare finish scatters light from lamps and windows instead of mirroring it into your eyes.
  daylight:
    label: working in daylight
    wanted: a screen that you can see in daylight
    phrases: [I work outdoors, readable in sunlight, using it in the garden, can't see anything in the sun, outside at midday,
      on a sunny terrace, washed out in daylight, working in the park]
    wants: [brightness_nits >= 500]
    why: Daylight washes out an ordinary screen, so it takes a much brighter one to stay readable.
  knocks:
    label: surviving everyday knocks
    wanted: a sturdy build
    phrases: [gets tossed in a bag, I'm clumsy, has to survive the kids, takes a few bumps, my last one cracked,
      thrown in a locker, I'm rough with my things, won't break easily]
    wants: [build >= sturdy]
    why: A reinforced body protects the screen and hinges when the laptop gets bumped or squashed in a bag.
  fieldwork:
    label: working in harsh conditions
    phrases: [construction sites, dust and rain, dropped on concrete, fieldwork, muddy farms and quarries, on a boat deck,
      in a greasy workshop, out in all weathers]
    wants: [build >= rugged]
    why: Seals keep out dust and rain, and an armoured body survives drops that would break an ordinary laptop.
  camera_cards:
    label: getting pictures off a camera
    phrases: [import photos from my camera, offload shots after a shoot, pop my camera's card in, copying drone footage,
      transfer pictures without a cable, emptying full cards, dashcam and GoPro files, back up the day's shots]
    wants: [ports has sd]
    why: Most cameras record to SD cards, so a built-in slot lets you copy pictures without a cable or reader.
  docking:
    label: docking at a desk
    phrases: [one cable to my desk setup, docking station, two external monitors, very fast external drives, I hot desk,
      external graphics enclosure, single plug for everything, I dock it at the office]
    wants: [ports has thunderbolt]
    why: Thunderbolt is fast enough to run monitors, drives and a network connection through a single cable.

glossary:
  RAM: {names: [random access memory], explanation: "RAM is the short-term working space for open programs and tabs. The more there is, the more you can have open before things slow down."}
  CPU: {names: [central processing unit], explanation: "The CPU, or processor, is the chip that runs your programs. A faster one shortens the wait on heavy jobs such as exporting video."}
  GPU: {names: [graphics processing unit], explanation: "The GPU is the graphics chip. A powerful one makes games run smoothly and speeds up video and 3D work."}
  VRAM: {names: [video memory], explanation: "VRAM is a graphics card's own memory. More of it lets games and 3D scenes use finer detail without stuttering."}
  integrated graphics: {names: [iGPU], explanation: "Integrated graphics are built into the processor. They are easy on the battery and fine for everyday use, but too weak for demanding games."}
  dedicated graphics: {names: [discrete graphics], explanation: "Dedicated graphics come from a separate chip with its own memory. They are far stronger for games and 3D work, but add weight and drain the battery."}
  RTX: {names: [GeForce], explanation: "RTX is Nvidia's line of graphics chips. A 3050 runs games at medium settings, a 4060 handles new ones well, and a 4080 is faster still."}
  Core i5: {names: [Core i3, Core i7, Core i9], explanation: "Core i5 is Intel's mid-range processor, and is enough for most people. Core i3 is more basic, while Core i7 and i9 are for heavy work."}
  Ryzen: {explanation: "Ryzen is AMD's line of processors. Ryzen 3, 5, 7 and 9 roughly match Intel's Core i3, i5, i7 and i9."}
  Celeron: {explanation: "Celeron is a low-cost Intel processor. It is enough for browsing and documents, but slow at anything heavier."}
  SSD: {names: [solid state drive], explanation: "An SSD, or solid-state drive, is storage with no moving parts. It opens files and programs many times faster than a hard disk."}
  NVMe: {names: [PCIe], explanation: "NVMe is the fast connection that modern SSDs use. In practice, it means that programs and big files open with little waiting."}
  HDD: {names: [hard disk], explanation: "An HDD, or hard disk drive, stores files on spinning platters. It is cheap and roomy, but slow to open anything."}
  eMMC: {explanation: "eMMC is small, cheap flash storage that is fixed inside the laptop. It is slower than an SSD, but fine if you work mostly online."}
  GB: {names: [gigabyte], explanation: "GB stands for gigabyte, the unit of memory and storage. One gigabyte holds a few hundred phone photos."}
  TB: {names: [terabyte], explanation: "TB stands for terabyte, which is 1,000 GB. That is room for about ten big games or a very large photo collection."}
  ChromeOS: {names: [Chromebook], explanation: "ChromeOS is Google's system for Chromebooks, built round the browser. It updates itself in the background, but doesn't run Windows programs."}
  Linux: {explanation: "Linux is a free, open-source operating system that many programmers prefer. Some familiar programs, such as desktop Microsoft Office, aren't made for it."}
  convertible: {names: [2-in-1, 360 hinge], explanation: "A convertible is a laptop whose screen folds right back, so that it can stand up, lie flat or act as a tablet."}
  detachable: {explanation: "A detachable is a tablet with a keyboard that clips on and pulls off. It is very light, but less steady to type on."}
  ultraportable: {names: [ultrabook], explanation: "An ultraportable is a thin, light laptop with long battery life. It gives up some power, and often some ports, to travel well."}
  workstation: {explanation: "A workstation is a powerful laptop made for video, design or engineering, usually with plenty of memory and an accurate screen."}
  Full HD: {names: [FHD, 1080p], explanation: "Full HD is a screen resolution of 1920 by 1080 pixels, which is sharp enough for most work and films."}
  768p: {explanation: "768p is a resolution of 1366 by 768 pixels, found on the cheapest screens. Text looks coarser and less fits on the screen."}
  QHD: {names: [1440p], explanation: "QHD is a resolution of about 2560 by 1440 pixels. It is noticeably crisper than Full HD, and easier on the battery than 4K."}
  4K: {names: [UHD], explanation: "4K is a resolution of 3840 by 2160 pixels, four times as many as Full HD. It shows very fine detail, but uses more battery."}
  refresh rate: {names: [Hz, hertz], explanation: "The refresh rate is how many times a second the screen redraws, counted in hertz (Hz). The usual 60 is fine for work, and 120 or more looks smoother."}
  frame rate: {names: [fps], explanation: "The frame rate is how many pictures a second a game produces. About 60 looks smooth, and stronger graphics deliver more."}
  nits: {explanation: "Nits measure how bright a screen is. About 250 is enough indoors, while daylight takes 500 or more."}
  sRGB: {explanation: "sRGB is the standard range of colours for the web. Cheap screens cover only part of it, so pictures look a little washed out."}
  DCI-P3: {names: [wide gamut], explanation: "DCI-P3 is a wider range of colours than sRGB, with deeper reds and greens. It matters most for photo, film and design work."}
  OLED: {explanation: "OLED is a kind of screen whose pixels make their own light, which gives true blacks and strong colour."}
  IPS: {explanation: "IPS is a common kind of LCD screen that keeps its colours when you look at it from an angle."}
  anti-glare: {names: [matte], explanation: "An anti-glare screen has a matte finish that scatters reflections, so it stays readable near lamps and windows."}
  stylus: {names: [active pen], explanation: "A stylus, or active pen, lets you write and draw on the screen, which senses how hard you press. It only works on laptops that support one."}
  backlit: {explanation: "Backlit keys are lit from underneath, so that you can read them in the dark."}
  HDMI: {explanation: "HDMI is the usual socket for sending picture and sound to a TV, monitor or projector through one cable."}
  USB-A: {explanation: "USB-A is the older, rectangular USB socket that most memory sticks, mice and printers use. Without it, those need an adapter."}
  USB-C: {explanation: "USB-C is the small oval socket whose plug fits either way up. It carries data, and on many laptops video and power too."}
  Thunderbolt: {explanation: "Thunderbolt is a very fast connection through a USB-C socket. One cable can link the laptop to a dock, monitors and quick drives."}
  Ethernet: {names: [RJ45], explanation: "Ethernet is a network connection through a cable. It is steadier than Wi-Fi, which helps with online games and large transfers."}
  SD card: {names: [SD], explanation: "An SD card is the stamp-sized memory card that most cameras record to. A slot for one lets you copy pictures straight across."}
  serial port: {names: [RS-232], explanation: "A serial port is an old connector that industrial and test equipment still uses. You won't need one at home."}
  Wi-Fi 6: {names: [Wi-Fi 5, Wi-Fi 7], explanation: "Wi-Fi 6 copes with crowded networks much better than the older Wi-Fi 5. Wi-Fi 7 is faster again, if your router supports it."}
  Bluetooth: {explanation: "Bluetooth is a short-range radio link for earbuds, mice and phones. Newer versions tend to hold the connection better."}
  LTE: {names: [4G, 5G], explanation: "LTE, or 4G, is mobile data from a phone network, and 5G is its faster successor. Both get you online without Wi-Fi, but need a SIM and a plan."}
  optical drive: {explanation: "An optical drive plays and burns CDs, DVDs or Blu-ray discs. Few laptops still have one built in."}
  thermal throttling: {names: [throttling], explanation: "Thermal throttling is a chip slowing itself down to keep from overheating. It makes a poorly cooled laptop lose speed during long, heavy jobs."}
  fanless: {explanation: "A fanless laptop is cooled without a fan, so it is silent. That suits light work better than long, heavy jobs."}
  Windows: {names: [Windows 11], explanation: "Windows is Microsoft's operating system. It runs the widest choice of programs and games, but needs more looking after than ChromeOS."}
  macOS: {names: [Mac OS], explanation: "macOS is the operating system on Apple's computers. It only comes on Macs, so none of the laptops here runs it."}
  processor core: {names: [cores, CPU cores], explanation: "A processor core is one of the working units inside a processor. More cores let it do more at once, which speeds up jobs such as exporting video."}
  clock speed: {names: [GHz, gigahertz], explanation: "Clock speed is how fast a processor ticks, in gigahertz (GHz). It is only a fair comparison between chips of the same family and age."}
  ARM: {names: [Snapdragon], explanation: "ARM is a design of processor that is common in phones and easy on the battery. Some older Windows programs run poorly on it."}
  NPU: {names: [neural processing unit, AI chip], explanation: "An NPU is a part of some processors that handles small AI jobs, such as blurring your background on calls. Most people needn't look for one."}
  DDR5: {names: [DDR4, LPDDR5], explanation: "DDR5 is a newer, faster generation of RAM than DDR4. How much RAM you have matters far more than which generation it is."}
  soldered: {names: [soldered RAM, soldered drive], explanation: "Soldered parts are fixed permanently to the main board, so you can't swap them for bigger ones later."}
  upgradeable: {names: [upgradable, upgradeable parts], explanation: "An upgradeable laptop opens up so that you can fit more memory or a bigger drive later, which can add years to its life."}
  flash storage: {names: [flash memory], explanation: "Flash storage keeps files on chips instead of a spinning disk, so it is silent and copes with bumps. SSDs and eMMC are both kinds of it."}
  cloud storage: {names: [the cloud], explanation: "Cloud storage keeps your files on a company's servers instead of the laptop. It saves space, but you need the internet to reach them."}
  cloud gaming: {names: [game streaming, streamed games], explanation: "Cloud gaming runs a game on a distant computer and streams the picture to you. It needs fast internet instead of a powerful laptop."}
  ray tracing: {names: [raytracing], explanation: "Ray tracing is a way of drawing lifelike light, shadows and reflections in games. It needs a strong graphics chip to run smoothly."}
  DLSS: {names: [upscaling], explanation: "DLSS is Nvidia's way of drawing a game at a lower resolution and then sharpening it, so that it runs more smoothly."}
  CUDA: {explanation: "CUDA lets programs do heavy calculations on an Nvidia graphics chip. Many machine learning and 3D tools rely on it."}
  rendering: {names: [render, renders], explanation: "Rendering is turning a video edit or 3D scene into its finished pictures. It can work the processor and graphics flat out for hours."}
  vapour chamber: {names: [vapor chamber], explanation: "A vapour chamber is a flat, sealed plate that spreads heat away from the chips, so that a powerful laptop can keep up its speed."}
  pixel: {explanation: "A pixel is one of the tiny dots that make up the picture. The more a screen has for its size, the sharper it looks."}
  colour gamut: {names: [color gamut, gamut], explanation: "The colour gamut is the range of colours that a screen can show. A wider one makes photos and films look richer."}
  HDR: {names: [high dynamic range], explanation: "HDR, or high dynamic range, gives films and games brighter highlights and deeper shadows. It needs a bright or OLED screen to look its best."}
  LCD: {names: [liquid crystal display], explanation: "An LCD is the usual kind of laptop screen, lit from behind. It costs less than OLED, but its blacks look greyer."}
  aspect ratio: {names: [screen shape], explanation: "The aspect ratio is the shape of the screen. Wide ones suit films, while taller ones show more of a document."}
  bezel: {names: [bezels], explanation: "The bezel is the border round the screen. A thin one fits a bigger screen into a smaller laptop."}
  chassis: {explanation: "The chassis is the laptop's body. A metal or reinforced one flexes less and takes knocks better than plain plastic."}
  magnesium: {names: [magnesium alloy], explanation: "Magnesium alloy is a metal that is lighter than aluminium, so it makes a laptop sturdy without adding much weight."}
  rugged: {names: [ruggedised, ruggedized], explanation: "A rugged laptop is sealed and armoured against rain, dust and drops. It costs and weighs more than an ordinary one of the same speed."}
  IP rating: {names: [IP65, IP53], explanation: "An IP rating says how well a device keeps out dust and water. IP65, for example, means dust-tight and safe from jets of water."}
  MIL-STD-810: {names: [MIL-STD, mil-spec], explanation: "MIL-STD-810 is a set of US military tests for drops, vibration and heat. Makers choose which to run, so the claim alone doesn't make a laptop rugged."}
  kickstand: {explanation: "A kickstand is a flap that folds out of a tablet's back to prop it up. It works better on a table than on a lap."}
  key travel: {explanation: "Key travel is how far a key sinks when you press it. A little more of it usually makes long spells of typing more comfortable."}
  number pad: {names: [numpad, numeric keypad], explanation: "A number pad is a block of calculator-style keys beside the letters. It speeds up entering figures, but only fits on larger laptops."}
  trackpad: {names: [touchpad], explanation: "The trackpad is the touch-sensitive panel below the keyboard that moves the pointer, so that you don't need a mouse."}
  spill-resistant: {names: [spill resistant], explanation: "Spill-resistant keys keep a small splash away from the electronics, giving you time to mop it up. They don't make the laptop waterproof."}
  fingerprint reader: {names: [fingerprint sensor, fingerprint scanner], explanation: "A fingerprint reader is a small sensor that unlocks the laptop when you touch it, so that you needn't type a password."}
  face sign-in: {names: [Windows Hello, IR camera, face unlock], explanation: "Face sign-in uses an infrared camera to recognise you and unlock the laptop as you sit down, even in dim light."}
  webcam shutter: {names: [privacy shutter, webcam cover], explanation: "A webcam shutter is a small cover that slides over the camera, so that nobody can see you while it is closed."}
  microphone array: {names: [mic array, noise-reducing microphones], explanation: "A microphone array is several microphones working together to pick out your voice and play down the noise around you."}
  USB-C charging: {names: [power delivery, USB PD], explanation: "USB-C charging lets a laptop use a standard charger instead of its maker's own plug. A small phone charger may be slow or too weak."}
  USB hub: {names: [hub], explanation: "A USB hub is a small plug-in box that turns one socket into several. It makes up for missing ports, but is one more thing to carry."}
  dongle: {names: [dongles], explanation: "A dongle is a small adapter that lets you plug in something for which the laptop has no socket."}
  docking station: {names: [dock], explanation: "A docking station stays on your desk with monitors and other gear plugged into it, so that the laptop joins them all through one cable."}
  DisplayPort: {names: [display port], explanation: "DisplayPort is a connection for computer monitors, much like HDMI. Laptops usually carry it through a USB-C or Thunderbolt socket."}
  headphone jack: {names: [audio jack], explanation: "A headphone jack is the round 3.5 mm socket for wired headphones. Without one, you need Bluetooth headphones or an adapter."}
  legacy ports: {names: [legacy sockets], explanation: "Legacy ports are older sockets, such as a serial port, that are kept so that long-serving equipment can still plug in."}
  modem: {names: [cellular modem, WWAN], explanation: "A modem, in a laptop, is the part that connects to a phone network, so that you can get online without Wi-Fi."}
  SIM: {names: [eSIM, SIM card], explanation: "A SIM is the little card that links a device to your mobile data plan. An eSIM does the same job without a card."}
  disc burner: {names: [disc writer, DVD burner, DVD writer], explanation: "A disc burner records your own files or films on to blank CDs and DVDs, as well as playing discs."}
  Blu-ray: {names: [bluray], explanation: "Blu-ray is a disc that holds about five times as much as a DVD, enough for a film in high definition."}
  watt-hour: {names: [Wh, watt hours], explanation: "A watt-hour (Wh) measures how much energy a battery holds. More helps, but how long it lasts also depends on the screen and chips."}
  bloatware: {explanation: "Bloatware is trial software and advertising that comes already installed on a new computer. You can usually remove it."}

unlisted:
  the warranty terms:
    phrases: [warranty, guarantee, accidental damage cover, extended cover, still covered, on-site warranty, insurance]
    tip: One year is usual for laptops, often three for business models, and drops and spills are normally excluded.
  the returns policy:
    phrases: [returns, return it, refund, money back, send it back, take it back, exchange it, change my mind]
    tip: Keep the packaging and test the screen, keys and ports straight away, so that any fault shows up early.
  the delivery details:
    phrases: [delivery, shipping, postage, get here in time, click and collect, when would it arrive, deliver to, dispatch]
    tip: If you need it for a deadline, allow an extra day for updates and setting up.
  any discounts:
    phrases: [discount, Black Friday, voucher code, special offer, on sale, better deal, student price, promo code]
    tip: Laptop prices often dip before the academic year, in late November and when a successor appears.
  any finance options:
    phrases: [finance, pay monthly, instalments, Klarna, on credit, lease it, spread the cost, pay later]
    tip: With any payment plan, compare the total that you'd repay against the cash price.
    nearest: price
  the stock levels:
    phrases: [in stock, any left, sold out, restocked, ready to ship, availability, back order]
  anywhere to try it:
    phrases: [see it in person, display model, try it in a shop, showroom, test before buying, handle one, try it out]
    tip: When trying any laptop, type a paragraph, use the touchpad and lift it as you would at home.
  the country of manufacture:
    phrases: [where is it made, made in China, country of origin, which country, assembled in, factory location, built in Taiwan]
    tip: Most laptops are assembled in Asia by a few large manufacturers, whichever brand is on the lid.
  the release date:
    phrases: [release date, launched, last year's model, how old is this model, refresh due, when did it come out, latest model]
    tip: Most laptop ranges are refreshed yearly, and the previous version is often nearly as quick.
  the resale or trade-in value:
    phrases: [resale, trade in, part exchange, hold its value, worth in three years, sell it on, depreciation]
    tip: Laptops lose value quickly, so keep the charger and box, and wipe your data before selling.
  its condition, new or refurbished:
    phrases: [refurbished, refurb, reconditioned, open box, second-hand, brand new, used before, pre-owned]
    tip: With any refurbished laptop, ask about the battery's health and the length of the guarantee.
  the repair and support arrangements:
    phrases: [tech support, helpline, repair centre, who repairs it, spare parts, customer service, repair cost]
    tip: Back up your files before any repair, as the drive may be wiped or replaced.
  any details of set-up help:
    phrases: [data transfer, move my files, move my photos, set it up for me, copied across, setup service, from my old computer]
    tip: An external drive or a cloud account will move your files, but programs usually need installing again.
  the expected lifespan:
    phrases: [lifespan, how many years will it last, failure rate, obsolete, longevity, reliability record, still be going]
    tip: A well-treated laptop typically serves for four to six years, and ample memory helps it stay useful.
    nearest: build
  the charging time:
    phrases: [charging time, take to charge, how long to charge, fast charge, empty to full, recharge time, charge quickly]
    tip: Most laptops charge fully in about two hours, with the first half going in fastest.
    nearest: battery_hours
  the battery's capacity:
    phrases: [watt-hours, Wh, mAh, battery capacity, battery size, airline limit, how many cells]
    tip: Most laptop batteries hold 40 to 99 watt-hours, but running time depends just as much on the screen and processor.
    nearest: battery_hours
  any details of battery wear or replacement:
    phrases: [charge cycles, new battery, replacement battery, swappable battery, battery health, cap charging, battery wear, battery degrade]
    tip: Laptop batteries usually fade noticeably after three to five years; avoiding heat and constant full charge slows that.
  the charger's specifications:
    phrases: [charger wattage, power supply wattage, power brick, UK plug, lead length, voltage, 220 volt, charger size]
    tip: Slim laptops typically use 45 to 65 watt chargers, while gaming models often need bulky ones of 150 watts or more.
  the thickness or dimensions:
    phrases: [thickness, how thick, how thin, dimensions, width and depth, outside measurements, footprint in cm]
    tip: Screen size is measured diagonally, so check a bag's inside measurements rather than trusting its inch label.
    nearest: screen_in
  the case material:
    phrases: [metal or plastic, aluminium, magnesium, unibody, made of, case material, carbon fibre]
    tip: Metal usually feels stiffer but can dent, while good plastic is light and often wears well.
    nearest: build
  the webcam's resolution:
    phrases: [megapixels, webcam resolution, camera's resolution, 720p webcam, 1080p webcam, 60 fps webcam, camera pixels]
    tip: Most laptop webcams are 720p or 1080p, and light on your face often helps more than extra pixels.
    nearest: calls
  the screen's shape or borders:
    phrases: [aspect ratio, '16:10', '16:9', '3:2', bezels, widescreen, taller screen, screen shape]
    tip: Taller 16:10 and 3:2 screens show more of a document, while 16:9 matches most television and online video.
  the viewing angles or contrast:
    phrases: [viewing angles, IPS, TN, contrast ratio, wash out from the side, backlight bleed, black levels]
    tip: IPS and OLED screens keep their colours well from the side, while cheaper TN panels wash out.
  the screen's response time:
    phrases: [response time, grey-to-grey, ghosting, input lag, milliseconds, ms panel, smearing]
    tip: Response time is separate from refresh rate; about five milliseconds or less keeps fast games from smearing much.
    nearest: refresh_hz
  any details of flicker or blue light:
    phrases: [PWM, flicker, flicker-free, blue light, eye-care, night mode, DC dimming]
    tip: Most systems have a warmer night setting; if flicker bothers you, look for reviews that measure it at low brightness.
  any details of HDR support:
    phrases: [HDR, Dolby Vision, DisplayHDR, high dynamic range, HDR10, local dimming]
    tip: Convincing HDR generally needs an OLED screen, or roughly 600 nits with local dimming.
    nearest: brightness_nits
  the core count or clock speed:
    phrases: [cores, threads, GHz, clock speed, boost clock, cache, quad-core]
    tip: Extra cores help with video exports and compiling, but clock speeds only compare fairly within one chip family.
    nearest: cpu
  the processor's maker or generation:
    phrases: [Intel or AMD, what gen, processor generation, ARM or x86, AMD chip, Snapdragon, exact processor model]
    tip: A chip's class and age usually matter more than its maker, and a recent mid-range one can beat an older flagship.
    nearest: cpu
  the video memory:
    phrases: [VRAM, video memory, graphics memory, GDDR6, GPU memory, memory on the card]
    tip: About 8 GB of video memory suits most games at Full HD; integrated graphics borrow the main memory instead.
    nearest: graphics
  any benchmark results:
    phrases: [benchmarks, Cinebench, Geekbench, 3DMark, how many fps, PassMark, frames per second]
    tip: The same chip can perform quite differently from one laptop to another, depending on cooling and power limits.
  the memory's type or speed:
    phrases: [DDR4, DDR5, dual channel, RAM speed, memory frequency, MHz, LPDDR, memory type]
    tip: Having enough memory matters far more than its speed, though faster memory does help integrated graphics.
    nearest: ram_gb
  the keyboard layout:
    phrases: [keyboard layout, UK keyboard, QWERTY, AZERTY, ISO or ANSI, arrow keys, letters on the keys, keyboard language]
    tip: You can change the typing language in the settings, but the printed letters and key shapes stay the same.
  the touchpad's details:
    phrases: [touchpad, trackpad, haptic pad, mouse buttons, gestures, pointing stick]
    tip: Touchpad speed and gestures can usually be adjusted in the settings, and almost any laptop accepts a separate mouse.
  the number of monitors that it can run:
    phrases: [how many monitors, dual monitors, two monitors, three monitors, external displays, two extra screens, multi-monitor]
    tip: Most recent laptops can run two external monitors, given suitable ports or a dock, though basic ones may manage only one.
  the number or position of the ports:
    phrases: [how many USB ports, number of ports, which side, ports on both sides, sockets at the back, port placement]
    tip: A small USB hub is a cheap way to add sockets or move them to the handier side.
  any details of an Office licence:
    phrases: [Office included, Microsoft Office, Microsoft 365, Word and Excel, Office installed, Office licence, licence for PowerPoint]
    tip: Microsoft Office is usually paid for separately, but its browser versions and LibreOffice are free.
    nearest: os
  the antivirus or preinstalled software:
    phrases: [antivirus, virus protection, bloatware, preinstalled programs, trial software, McAfee, Norton, bundled software]
    tip: Windows and ChromeOS have built-in protection that suits most people, and unwanted trial programs can usually be removed.
    nearest: os
  the length of update support:
    phrases: [security updates, auto update expiry, when does support end, years of updates, driver updates, BIOS updates, end of life]
    tip: Recent Chromebooks get ten years of updates from their platform's release; Windows and Linux support depends on the version.
    nearest: os
  the operating system's edition:
    phrases: [Home or Pro, Windows 10 or 11, S mode, Pro edition, version of Windows, which distro, Windows edition]
    tip: Windows Home suits most people; Pro mainly adds workplace features, such as joining a company domain.
    nearest: os
  any details of encryption or security hardware:
    phrases: [TPM, encryption, encrypted, BitLocker, Kensington slot, smart card reader, remote lock, if it's stolen]
    tip: Most current systems can encrypt the drive; keep the recovery key somewhere other than the laptop.
  any details of parental controls:
    phrases: [parental controls, time limits, block websites, child-safe filters, screen time, child account, Family Link]
    tip: Windows and ChromeOS both offer free family settings for time limits and website filters, through a child's own account.
    nearest: os
  any details of printer compatibility:
    phrases: [printer, print from it, scanner, printing, printer drivers, AirPrint]
    tip: Most recent wireless printers work with any laptop; for an older one, check that drivers exist for the operating system.
    nearest: os
  any details of phone compatibility:
    phrases: [sync with my iPhone, Android phone, AirDrop, get my texts, Phone Link, mirror my phone, work with my phone]
    tip: Cloud storage shares photos and files between almost any phone and laptop, though features such as texting vary by system.
    nearest: os
  any details of AI features:
    phrases: [NPU, Copilot, TOPS, AI assistant, AI button, neural engine, AI PC]
    tip: Most AI chat assistants run online, so they work in a browser without any special chip.
  the energy use or environmental details:
    phrases: [electricity, energy use, Energy Star, recycled materials, carbon footprint, eco-friendly, electric bill, power consumption]
    tip: Everyday laptops use little electricity; most of their carbon footprint comes from manufacture, so keeping one longer helps most.
