# Terms that product files often use. A built catalogue takes those that its own names and values hold. Model-written.
refresh rate:
  names: [screen refresh rate]
  explanation: The refresh rate is how many times a second a screen redraws, and a higher one makes motion look
    smoother.
hertz:
  names: [hz]
  explanation: Hertz counts how often something happens each second, so a higher figure means smoother motion on a
    screen or a higher pitch in sound.
RAM:
  names: [random access memory]
  explanation: RAM is a device's short-term working memory, and more of it keeps more apps open at once without slowing
    down.
storage:
  names: [internal storage, storage capacity]
  explanation: Storage is room for keeping things, and on an electronic device it decides how many apps, photos and
    files will fit.
gigabyte:
  names: [gb, gigabytes]
  explanation: A gigabyte is an amount of digital data, enough for a few hundred phone photos, so more of them hold
    more.
terabyte:
  names: [tb, terabytes]
  explanation: A terabyte is about a thousand gigabytes of digital space, enough for a large collection of photos, films
    or games.
mAh:
  names: [milliamp hours, milliampere hours]
  explanation: mAh measures how much charge a battery holds, and between similar devices a higher figure usually means
    longer between charges.
watt-hour:
  names: [wh, watt-hours]
  explanation: A watt-hour is a unit of energy, and a battery that holds more of them runs the same product for longer.
battery life:
  names: [battery runtime]
  explanation: Battery life is how long a product runs on one charge, and heavy use often brings it below the maker's
    figure.
fast charging:
  names: [fast charge, rapid charging]
  explanation: Fast charging feeds a battery at higher power than usual, so a short stop at a suitable charger adds much
    more use.
wireless charging:
  names: [inductive charging]
  explanation: Wireless charging refills a battery while the device rests on a pad, which saves plugging in but is
    usually slower than a cable.
NFC:
  names: [near-field communication]
  explanation: NFC is a radio link that works over a few centimetres, letting you pay or pair devices with a tap.
5G:
  explanation: 5G is the generation of mobile network after 4G, giving faster downloads in places that have coverage.
LTE:
  names: [4g, 4g lte]
  explanation: LTE is a widely available kind of mobile network, which lets a device with a data plan go online away
    from Wi-Fi.
eSIM:
  names: [embedded sim]
  explanation: An eSIM is a built-in chip that replaces the plastic SIM card, so you can add or change a mobile plan by
    download.
dual SIM:
  explanation: Dual SIM means one phone can hold two numbers or mobile plans, which is handy for work or travel.
microSD:
  names: [microsd card]
  explanation: A microSD card is a tiny removable memory card, a cheap way to add room for photos, music and videos.
IP rating:
  names: [ingress protection, ip code]
  explanation: An IP rating grades how well a casing keeps out dust (first digit) and water (second digit), so you know
    what conditions it can survive.
IP67:
  explanation: IP67 means a product is dust-tight and tested in a metre of fresh water for 30 minutes, so it should
    survive a brief dunking.
IP68:
  explanation: IP68 means a product is dust-tight and survives immersion to a depth and time set by its maker, usually
    beyond a metre of fresh water.
IPX4:
  explanation: IPX4 means a product is tested against splashes from any direction, which suits sweat and light rain but
    not swimming.
IPX7:
  explanation: IPX7 means a product is tested in a metre of fresh water for 30 minutes, so it should survive a fall into
    the bath.
water resistance:
  names: [water resistant]
  explanation: Water resistance is how well a product keeps water out, which tells you whether it can cope with
    splashes, rain or swimming.
operating system:
  names: [os]
  explanation: The operating system is the main software that runs a device, and it decides which apps you can use and
    how the controls work.
processor:
  names: [cpu]
  explanation: The processor is the chip that carries out a device's instructions, and a faster one makes apps open and
    respond sooner.
processor cores:
  names: [cpu cores, core count]
  explanation: Processor cores are the parts of a chip that work on separate tasks at once, and more help with heavy
    jobs such as video editing.
clock speed:
  names: [processor speed, cpu speed]
  explanation: Clock speed is how many cycles a chip completes each second, and between chips of the same design a
    higher one works faster.
GPU:
  names: [graphics processor]
  explanation: A GPU is the chip that draws images on screen, and a stronger one matters for games, video editing and 3D
    work.
integrated graphics:
  explanation: Integrated graphics are picture-drawing circuits built into the main processor, which save power and
    money but struggle with demanding games.
dedicated graphics:
  names: [discrete graphics]
  explanation: Dedicated graphics use a separate chip with its own memory, which speeds up games and creative work but
    drains a battery sooner.
VRAM:
  names: [video memory, graphics memory]
  explanation: VRAM is the memory reserved for a graphics chip, and more of it lets games show finer detail without
    stuttering.
SSD:
  names: [solid-state drive]
  explanation: An SSD keeps files on chips with no moving parts, so a computer starts and loads much faster than with a
    spinning disk.
HDD:
  names: [hard disk drive, hard disk]
  explanation: An HDD keeps files on spinning magnetic disks, which gives plenty of room cheaply but is slower and more
    fragile than an SSD.
eMMC:
  explanation: eMMC is low-cost file storage soldered into a device, adequate for light use but slower than an SSD.
USB-C:
  names: [usb type-c]
  explanation: USB-C is a small plug that fits either way up and, depending on the device, carries power, data and video
    through one cable.
Thunderbolt:
  explanation: Thunderbolt is a very fast connection that lets one cable link a computer to monitors, drives and a
    docking station.
HDMI:
  explanation: HDMI is a connection that carries digital picture and sound in one cable, used to link screens to
    consoles, computers and TV boxes.
DisplayPort:
  explanation: DisplayPort is a video connection common on computers and monitors, well suited to high resolutions and
    fast refresh rates.
Wi-Fi:
  names: [wifi, wlan]
  explanation: Wi-Fi links a device to a local network by radio, so it can reach the internet without a cable or mobile
    data.
Bluetooth:
  explanation: Bluetooth is a short-range radio link that connects devices such as phones, headphones and keyboards
    without a cable.
backlit keyboard:
  names: [keyboard backlight]
  explanation: A backlit keyboard has lights beneath its keys, so you can see the letters in a dim room.
touchscreen:
  names: [touch screen, touch display]
  explanation: A touchscreen is a display that responds to your fingers, so you can tap and swipe instead of using
    buttons or a mouse.
fingerprint reader:
  names: [fingerprint sensor, fingerprint scanner]
  explanation: A fingerprint reader recognises the pattern on your fingertip, so you can unlock things without typing a
    code.
stylus pen:
  names: [digital pen]
  explanation: A stylus pen is a pointed tool for writing and drawing on a screen, with more precision than a finger.
screen size:
  names: [display size]
  explanation: Screen size is the distance between a display's opposite corners, and a bigger one is easier to see but
    takes up more room.
resolution:
  explanation: Resolution is how much fine detail something can show or capture, counted in pixels for screens and
    cameras, where more gives a sharper picture.
pixel density:
  names: [ppi, pixels per inch]
  explanation: Pixel density is how tightly a screen's dots are packed, and a higher figure makes text and pictures look
    crisper up close.
Full HD:
  names: [fhd, 1080p]
  explanation: Full HD is a picture of 1,920 by 1,080 pixels, sharp enough for everyday viewing on small and medium
    screens.
QHD:
  names: [quad hd, 1440p, wqhd]
  explanation: QHD is a picture of 2,560 by 1,440 pixels, sharper than Full HD and less demanding on a computer than 4K.
4K:
  names: [4k uhd, 2160p]
  explanation: 4K is a picture about 4,000 pixels wide, with four times the pixels of Full HD, so it stays sharp on
    large screens.
8K:
  names: [4320p]
  explanation: 8K is a picture about 8,000 pixels wide, whose extra detail over 4K shows mainly on very large screens
    seen from close by.
OLED:
  names: [organic light-emitting diode]
  explanation: OLED is a kind of screen in which each pixel makes its own light, giving true blacks and vivid contrast.
AMOLED:
  names: [active-matrix oled]
  explanation: AMOLED is a kind of screen with self-lit pixels, common on phones and watches, which gives deep blacks
    and uses less power on dark images.
QLED:
  names: [quantum dot led]
  explanation: QLED is a backlit screen with a layer of tiny colour-producing crystals, giving a bright, vivid picture
    that suits well-lit rooms.
Mini LED:
  explanation: Mini LED lights a screen from behind with many tiny lamps dimmed in zones, giving brighter highlights and
    darker shadows than ordinary backlights.
LED TV:
  names: [led television]
  explanation: An LED TV has a liquid-crystal screen lit by small diodes, and usually costs less than OLED but shows
    greyer blacks.
LCD:
  names: [liquid-crystal display]
  explanation: An LCD is a screen that forms images by blocking or passing light, which is affordable but can't show
    blacks as deep as OLED.
IPS:
  names: [in-plane switching, ips panel]
  explanation: IPS is a kind of liquid-crystal screen whose colours stay accurate from the side, which helps with photo
    work and shared viewing.
VA panel:
  names: [vertical alignment]
  explanation: A VA panel is a liquid-crystal screen with strong contrast, good for films in the dark, though colours
    fade when seen from the side.
TN panel:
  names: [twisted nematic]
  explanation: A TN panel is a cheap, quick-responding kind of liquid-crystal screen, with weaker colours and narrower
    viewing angles than other kinds.
HDR:
  names: [high dynamic range]
  explanation: HDR keeps more detail in the brightest and darkest parts of a picture, so scenes look closer to real
    life.
Dolby Vision:
  explanation: Dolby Vision is a picture format that adjusts brightness and colour scene by scene, so films made for it
    look richer on a compatible screen.
nits:
  names: [cd/m2]
  explanation: Nits measure how bright a screen is, and a higher figure keeps it readable in sunshine or a bright room.
contrast ratio:
  explanation: The contrast ratio compares a screen's brightest white with its darkest black, and a higher one gives
    pictures more depth.
response time:
  names: [pixel response time]
  explanation: Response time is how long something takes to react, and on a screen a shorter one means less blur behind
    moving objects.
input lag:
  explanation: Input lag is the delay between pressing a button and seeing the result on screen, and less makes games
    feel more responsive.
variable refresh rate:
  names: [vrr, adaptive sync]
  explanation: A variable refresh rate lets a screen redraw in step with a game, which prevents torn images and reduces
    stutter.
aspect ratio:
  explanation: The aspect ratio compares two dimensions, such as a screen's width and height, so it tells you the shape
    rather than the size.
colour gamut:
  names: [color gamut]
  explanation: The colour gamut is the span of colours a screen can show, and a wider one helps with photo editing and
    vivid films.
smart TV:
  names: [smart television]
  explanation: A smart TV connects to the internet and runs apps, so you can stream programmes without a separate box.
ANC:
  names: [active noise cancellation, active noise cancelling, noise cancelling]
  explanation: ANC uses microphones and opposing sound waves to reduce outside noise, and works best on steady rumbles
    from trains and planes.
transparency mode:
  names: [ambient sound mode, hear-through]
  explanation: Transparency mode plays outside sounds through your headphones, so you can hear traffic or talk without
    taking them off.
over-ear:
  names: [circumaural, around-ear]
  explanation: Over-ear headphones have cups that surround the ears, which is comfortable for long listening but bulky
    to carry.
on-ear:
  names: [supra-aural]
  explanation: On-ear headphones have pads that rest against the ears, making them fairly compact, though they can press
    after a while.
in-ear:
  names: [in-ear headphones]
  explanation: In-ear headphones sit inside the ear canal, so they are pocket-sized and block some noise when the tips
    fit well.
open-back headphones:
  explanation: Open-back headphones let air pass through their cups, which sounds spacious but leaks music out and lets
    noise in.
closed-back headphones:
  explanation: Closed-back headphones have sealed cups that keep music in and some noise out, which suits offices and
    travel.
true wireless:
  names: [tws]
  explanation: True wireless earbuds have no cable, even between the two sides, so nothing tangles but each needs
    charging in its case.
impedance:
  explanation: Impedance is how strongly headphones or speakers oppose an electrical signal, measured in ohms, and it
    affects which amplifier will drive them well.
frequency response:
  explanation: Frequency response describes how well equipment handles low and high notes, and a lower starting figure
    suggests deeper bass.
audio codec:
  names: [bluetooth codec]
  explanation: An audio codec is a way of packing sound for sending or storing, and a better one keeps more detail if
    both devices support it.
multipoint pairing:
  names: [bluetooth multipoint]
  explanation: Multipoint pairing keeps headphones connected to two or more devices at once, so you can move from laptop
    to phone without reconnecting.
Dolby Atmos:
  explanation: Dolby Atmos is a surround-sound format that places sounds above and around you, making films and music
    more enveloping.
subwoofer:
  explanation: A subwoofer is a speaker built for the lowest notes, which adds weight to music and film effects.
headphone jack:
  names: [3.5 mm jack, headphone socket]
  explanation: A headphone jack is a small round socket for an audio cable, so you can listen by wire without an
    adaptor.
megapixels:
  names: [megapixel]
  explanation: Megapixels count the millions of dots in a photo, and more allow bigger prints and tighter crops without
    guaranteeing a better picture.
focal length:
  explanation: Focal length sets how much of a scene a lens takes in, so short ones give a wide view and long ones make
    distant things look closer.
aperture:
  names: [f-number, f-stop]
  explanation: The aperture is the opening that lets light through a lens, and a lower f-number helps in dim light and
    blurs backgrounds more.
ISO:
  names: [iso sensitivity]
  explanation: ISO, on a camera, sets how much the captured image is brightened, and higher settings help in dim light
    but look grainier.
shutter speed:
  names: [exposure time]
  explanation: Shutter speed is how long a camera gathers light for one photo, and a faster one freezes movement.
sensor size:
  names: [sensor format]
  explanation: Sensor size is the area of a camera's light-catching chip, and a larger one usually gives cleaner
    pictures in dim light.
full-frame sensor:
  names: [full-frame camera]
  explanation: A full-frame sensor measures about 36 by 24 millimetres, giving clean low-light pictures but usually
    needing larger, dearer lenses.
APS-C:
  explanation: APS-C is a camera sensor format with under half the area of full frame, balancing good pictures with
    smaller, cheaper equipment.
Micro Four Thirds:
  names: [mft, micro 4/3]
  explanation: Micro Four Thirds is a camera system with a fairly small sensor, which keeps lenses light at some cost in
    low-light quality.
mirrorless:
  names: [mirrorless camera]
  explanation: A mirrorless camera takes interchangeable lenses and previews the picture electronically, so it is
    usually smaller than a DSLR.
DSLR:
  names: [digital slr]
  explanation: A DSLR is a camera whose mirror gives an optical view through the lens, and it tends to be bulky but
    long-lasting between charges.
image stabilisation:
  names: [image stabilization]
  explanation: Image stabilisation counteracts the shake of your hands, giving sharper photos in dim light and steadier
    video.
optical zoom:
  explanation: Optical zoom magnifies a subject with the lens itself, so you get closer without the loss of detail that
    cropping causes.
prime lens:
  explanation: A prime lens has one fixed angle of view, so it can't zoom but is often lighter and better in dim light.
telephoto:
  names: [telephoto lens]
  explanation: A telephoto lens makes distant subjects look closer, which suits wildlife, sport and portraits.
lens mount:
  explanation: The lens mount is the fitting that joins a lens to a camera, and the two must match unless you use an
    adaptor.
autofocus:
  names: [auto focus]
  explanation: Autofocus lets a camera make the subject sharp by itself, and a quicker system misses fewer shots of
    moving people or animals.
viewfinder:
  explanation: A viewfinder is the eyepiece you look through to compose a photo, easier to use in bright sunshine than a
    screen.
frame rate:
  names: [fps, frames per second]
  explanation: The frame rate is how many pictures are captured or shown each second, and a higher one makes action
    smoother.
GPS:
  names: [global positioning system]
  explanation: GPS works out your position from satellite signals, so a device can give directions or record your route
    and speed.
heart rate monitor:
  names: [heart rate sensor]
  explanation: A heart rate monitor tracks how fast your heart is beating, which helps you judge effort during exercise.
ECG:
  names: [electrocardiogram, ekg]
  explanation: An ECG records the heart's electrical activity, and on a watch it can flag some irregular rhythms but
    doesn't replace a doctor.
SpO2:
  names: [blood oxygen, oxygen saturation]
  explanation: SpO2 is an estimate of how much oxygen your blood is carrying, which a watch offers as a rough guide
    during sleep or at altitude.
always-on display:
  explanation: An always-on display keeps the time dimly visible while the device rests, which is convenient but uses
    more battery.
sapphire crystal:
  names: [sapphire glass]
  explanation: Sapphire crystal is a very hard, clear covering for watch faces, which resists scratches much better than
    ordinary glass.
horsepower:
  explanation: Horsepower measures how much power an engine or motor delivers, and in a vehicle of the same weight more
    gives quicker acceleration.
torque:
  explanation: Torque is turning force, and more of it helps a motor pull away, climb hills or cope with heavy loads.
engine displacement:
  names: [engine size, engine capacity]
  explanation: Engine displacement is the volume swept by an engine's pistons, and a larger one usually gives more power
    but burns more fuel.
turbocharger:
  names: [turbocharged]
  explanation: A turbocharger uses exhaust gases to force extra air into an engine, so a small engine can pull like a
    larger one.
fuel economy:
  names: [fuel efficiency]
  explanation: Fuel economy is how far a vehicle travels on a given amount of fuel, and a better figure lowers running
    costs.
mpg:
  names: [miles per gallon]
  explanation: Mpg is how many miles a vehicle covers on a gallon of fuel, so higher is cheaper to run; British gallons
    are larger than American ones.
CO2 emissions:
  names: [carbon dioxide emissions]
  explanation: CO2 emissions are the carbon dioxide a product gives off, and a lower figure means less harm to the
    climate and, for cars, sometimes less tax.
automatic transmission:
  names: [automatic gearbox]
  explanation: An automatic transmission changes gear for you, with no clutch pedal, which makes driving in traffic
    easier.
manual transmission:
  names: [manual gearbox]
  explanation: A manual transmission has you change gear with a lever and clutch, giving more control but more work in
    traffic.
CVT:
  names: [continuously variable transmission]
  explanation: A CVT is an automatic gearbox that changes ratio smoothly without fixed steps, which saves fuel but can
    make the engine drone.
dual-clutch transmission:
  names: [dct, dual-clutch gearbox]
  explanation: A dual-clutch transmission is an automatic gearbox that readies the next gear in advance, so changes are
    quick, though it can jerk at crawling speeds.
drivetrain:
  explanation: The drivetrain is the set of parts carrying power from the engine, motor or pedals to the wheels, and it
    affects efficiency and upkeep.
AWD:
  names: [all-wheel drive]
  explanation: AWD can send power to all four wheels, which improves traction on slippery roads but usually uses more
    energy.
4WD:
  names: [four-wheel drive]
  explanation: 4WD powers all four wheels, often with extra-low gears, which helps in mud, on steep tracks and when
    towing.
FWD:
  names: [front-wheel drive]
  explanation: FWD sends power to the front wheels only, which keeps a car affordable, roomy and predictable to drive.
RWD:
  names: [rear-wheel drive]
  explanation: RWD sends power to the back wheels only, which gives balanced handling but can mean less traction on
    snow.
SUV:
  names: [sport utility vehicle]
  explanation: An SUV is a tall car with raised seats and a roomy cabin, which usually uses more energy than a lower
    car.
hatchback:
  explanation: A hatchback is a car whose rear door lifts with the window, making bulky luggage easy to load for its
    size.
saloon:
  names: [sedan]
  explanation: A saloon is a car with a boot closed off from the cabin, which is often quieter but less handy for bulky
    loads.
estate car:
  names: [station wagon]
  explanation: An estate car has a roof that runs back over a long boot, giving plenty of luggage room without extra
    height.
MPV:
  names: [people carrier, minivan]
  explanation: An MPV is a tall car designed around passenger space, often with seven seats, which suits larger
    families.
wheelbase:
  explanation: The wheelbase is the distance between the front and rear axles, and a longer one is steadier at speed but
    less nimble in tight turns.
ground clearance:
  explanation: Ground clearance is the gap between a vehicle's underside and the road, and more helps it pass over ruts
    and bumps.
boot space:
  names: [boot capacity, trunk space]
  explanation: Boot space is the volume of a car's luggage area, which tells you how much shopping or baggage will fit.
towing capacity:
  explanation: Towing capacity is the heaviest trailer a vehicle is allowed to pull, which matters if you have a caravan
    or boat.
kerb weight:
  names: [curb weight]
  explanation: Kerb weight is what a vehicle weighs with its fluids but no load, and a lighter one generally uses less
    energy.
adaptive cruise control:
  explanation: Adaptive cruise control holds a chosen speed and slows to keep a gap from the vehicle ahead, making long
    drives less tiring.
plug-in hybrid:
  names: [phev]
  explanation: A plug-in hybrid has both an engine and a battery you charge from the mains, so short trips can use no
    fuel.
mild hybrid:
  names: [mhev]
  explanation: A mild hybrid uses a small electric motor to assist its engine, saving a little fuel without ever being
    plugged in.
kWh:
  names: [kilowatt-hour, kilowatt-hours]
  explanation: A kWh is the unit of energy on electricity bills, used to show how much a battery holds or how much a
    product consumes.
WLTP:
  explanation: WLTP is a standard laboratory test of a car's consumption, emissions and electric range, useful for
    comparing models though everyday results are often worse.
CCS:
  names: [combined charging system]
  explanation: CCS is a plug standard for rapidly charging electric cars, widely offered at public chargers in Europe
    and North America.
CHAdeMO:
  explanation: CHAdeMO is a Japanese plug standard for rapidly charging electric cars, which fewer new chargers in
    Europe offer than CCS.
regenerative braking:
  explanation: Regenerative braking turns a vehicle's motion back into battery charge as it slows, which saves energy
    and brake wear.
heat pump:
  explanation: A heat pump moves heat rather than making it, so it warms a car, home or tumble dryer with less
    electricity than an ordinary heater.
frame reach:
  explanation: Frame reach is the horizontal distance from a bicycle's crank axle to the top of its head tube, and more
    stretches the rider out.
frame stack:
  explanation: Frame stack is the vertical distance from a bicycle's crank axle to the top of its head tube, and more
    gives a more upright position.
fork trail:
  explanation: Fork trail is how far the front tyre touches the ground behind the steering axis, and more makes steering
    steadier but slower.
fork offset:
  names: [fork rake]
  explanation: Fork offset is how far the front axle sits ahead of the steering axis, and more of it generally makes
    steering feel quicker.
chainstay:
  names: [chainstays, chainstay length]
  explanation: The chainstay is the frame tube from a bicycle's crank axle to its rear axle, and a shorter one feels
    nimbler while a longer one feels steadier.
head tube angle:
  names: [head angle]
  explanation: The head tube angle is the tilt of a bicycle's steering axis from the ground, and a lower figure is
    steadier downhill but slower to turn.
seat tube angle:
  explanation: The seat tube angle is the tilt of the tube beneath a bicycle's saddle, and a steeper one moves you
    forward, which helps on climbs.
top tube:
  names: [top tube length]
  explanation: The top tube is the upper bar of a bicycle's frame, and its length affects how stretched out you are when
    seated.
bottom bracket drop:
  names: [bb drop]
  explanation: Bottom bracket drop is how far a bicycle's crank axle sits below its wheel axles, and more adds stability
    but reduces pedal clearance.
standover height:
  names: [standover]
  explanation: Standover height is the distance from the ground to a bicycle's top tube, and it should be less than your
    inside leg measurement.
groupset:
  explanation: A groupset is a bicycle's matching set of gear and brake parts, and dearer ones are usually lighter and
    shift more smoothly.
disc brakes:
  names: [disc brake, disk brakes]
  explanation: Disc brakes squeeze a metal plate at the wheel's hub, giving strong, consistent stopping even in the wet.
suspension travel:
  explanation: Suspension travel is how far a wheel can move to absorb bumps, and more suits rougher ground.
hardtail:
  explanation: A hardtail is a mountain bike with suspension at the front only, making it lighter and simpler to
    maintain but harsher on rough ground.
tubeless:
  names: [tubeless tyres]
  explanation: Tubeless tyres hold air without an inner tube, and on bicycles they allow lower pressures and use sealant
    to close small punctures.
carbon fibre:
  names: [carbon fiber]
  explanation: Carbon fibre is a material made of very fine strands set in resin, stiff and light but costly and
    vulnerable to sharp knocks.
heel drop:
  names: [heel-to-toe drop, heel-toe drop]
  explanation: Heel drop is how much higher a shoe holds the heel than the forefoot, and a lower one works the calves
    harder.
midsole:
  explanation: The midsole is the foam layer between a shoe's upper and its tread, and it largely decides how soft or
    springy each step feels.
outsole:
  explanation: The outsole is the part of a shoe that touches the ground, and its rubber and tread decide grip and wear.
pronation:
  explanation: Pronation is the foot's natural inward roll on landing, and runners whose feet roll a lot may find a more
    supportive shoe comfortable.
stability shoe:
  names: [stability shoes]
  explanation: A stability shoe has firmer or wider sections that limit the foot's inward roll, which some runners find
    more secure.
carbon plate:
  names: [carbon-plated]
  explanation: A carbon plate is a stiff layer in a running shoe's sole that works with springy foam to save effort at
    racing pace.
toe box:
  explanation: The toe box is the front part of a shoe, and a roomier one lets your toes spread with less rubbing.
Gore-Tex:
  explanation: Gore-Tex is a brand of thin lining that keeps rain out while letting some sweat vapour escape, so shoes
    and clothes stay drier inside.
worker placement:
  explanation: Worker placement is a game mechanic in which players put pieces on limited spaces to claim actions,
    rewarding planning and blocking rivals.
deck building:
  names: [deckbuilding, deck builder]
  explanation: Deck building is a game mechanic in which you add better cards to your own pile as you play, so your
    turns grow stronger.
cooperative game:
  names: [co-op game, cooperative play, co-operative game]
  explanation: A cooperative game has everyone win or lose together, which suits groups who would rather not compete.
area control:
  names: [area majority]
  explanation: Area control is a game mechanic in which players compete to dominate parts of a map, so expect direct
    conflict.
engine building:
  explanation: Engine building is a game mechanic in which you gather abilities that feed each other, rewarding players
    who like long-term plans.
card drafting:
  explanation: Card drafting is a game mechanic in which players pick cards from a shared selection, so each choice also
    affects what rivals can take.
tile placement:
  names: [tile laying]
  explanation: Tile placement is a game mechanic in which players fit pieces together into a map or pattern, appealing
    to those who like spatial puzzles.
set collection:
  explanation: Set collection is a game mechanic in which you score by gathering groups of related items, a goal that
    newcomers grasp quickly.
hand management:
  explanation: Hand management is a game mechanic that rewards playing your cards in the best order and at the right
    moment, so timing matters.
social deduction:
  explanation: Social deduction is a style of game in which players work out each other's secret roles, suiting
    talkative groups who enjoy bluffing.
push your luck:
  names: [press your luck]
  explanation: Push your luck is a game mechanic in which you choose between keeping your gains and risking them for
    more, which creates suspense.
legacy game:
  explanation: A legacy game changes permanently from one play to the next, telling a continuing story that works best
    with a regular group.
game complexity:
  names: [complexity rating, game weight]
  explanation: Game complexity is how hard a game is to learn and play well, and a lower rating suits beginners and
    families.
vintage:
  names: [vintage year]
  explanation: Vintage, for wine, is the year the grapes were picked, whose weather shapes the taste; for other goods it
    means old or old in style.
tannin:
  names: [tannins]
  explanation: Tannin is a natural substance in grape skins, oak and tea that dries the mouth, and more makes a drink
    taste firmer.
acidity:
  explanation: Acidity is the sharpness in a food or drink, and more of it makes wine or coffee taste fresher and
    livelier.
ABV:
  names: [alcohol by volume]
  explanation: ABV is the percentage of a drink that is pure alcohol, so a higher figure means a stronger drink.
grape variety:
  explanation: The grape variety is the kind of vine a wine comes from, and it is one of the best guides to flavour.
appellation:
  explanation: An appellation is a legally defined area of origin with its own production rules, which tells you what
    style of wine to expect.
oaked:
  names: [oak-aged]
  explanation: Oaked drinks have matured in contact with wood, which can add flavours of vanilla, toast and spice.
brut:
  explanation: Brut describes a sparkling wine with little sugar, so it tastes dry rather than sweet.
sulphites:
  names: [sulfites]
  explanation: Sulphites are preservatives that keep wine and some foods fresh, and they are listed because some people
    are sensitive to them.
arabica:
  explanation: Arabica is the most widely grown species of coffee, usually sweeter, more aromatic and lower in caffeine
    than robusta.
robusta:
  explanation: Robusta is a hardy species of coffee with a strong, bitter taste and about twice the caffeine of arabica.
roast level:
  names: [roast degree]
  explanation: The roast level is how far coffee beans have been browned, with lighter ones tasting fruitier and darker
    ones more bitter and smoky.
single origin:
  explanation: Single origin means a product such as coffee or chocolate comes from one country, region or farm, so it
    shows that place's flavour.
washed process:
  names: [wet process]
  explanation: The washed process removes the fruit from coffee beans before drying, which tends to give a clean, bright
    taste.
decaf:
  names: [decaffeinated]
  explanation: Decaf is coffee or tea with nearly all its caffeine removed, so it is less likely to keep you awake.
burr grinder:
  explanation: A burr grinder crushes coffee between two ridged surfaces, giving more even grounds and a more consistent
    cup than spinning blades.
carat:
  names: [carats, karat]
  explanation: A carat is a gem weight of 0.2 grams or, for gold, one part in 24 of purity, and more usually costs more.
diamond clarity:
  names: [clarity grade]
  explanation: Diamond clarity grades how free a stone is from tiny flaws, and higher grades cost more though the
    difference often needs a magnifier to see.
sterling silver:
  names: [925 silver]
  explanation: Sterling silver is 92.5 per cent silver mixed with other metals for strength, and it needs occasional
    polishing as it tarnishes.
gold plated:
  names: [gold plating]
  explanation: Gold plated items have a thin coat of gold over another metal, which costs far less than solid gold but
    can wear away.
cubic zirconia:
  explanation: Cubic zirconia is a manufactured stone that looks like diamond and costs far less, but scratches more
    easily.
lab-grown diamond:
  names: [laboratory-grown diamond, synthetic diamond]
  explanation: A lab-grown diamond is made in a factory, with the same hardness and sparkle as a mined one, and usually
    costs much less.
merino:
  names: [merino wool]
  explanation: Merino is a fine, soft sheep's wool that is warm, resists odours and itches less than ordinary wool.
cashmere:
  explanation: Cashmere is a fibre from a goat's fine undercoat, very soft and warm for its weight but costly and in
    need of gentle washing.
polyester:
  explanation: Polyester is a synthetic fibre that is hard-wearing, dries quickly and resists creases, but can hold on
    to odours.
elastane:
  names: [spandex]
  explanation: Elastane is a very stretchy synthetic fibre, added in small amounts so that fabric moves with you and
    keeps its shape.
viscose:
  names: [viscose rayon]
  explanation: Viscose is a fibre made from wood pulp that feels soft and drapes well, but can crease or shrink in the
    wash.
thread count:
  explanation: Thread count is the number of threads in a square inch of fabric, and a higher one suggests a denser
    weave, though fibre quality matters too.
fill power:
  explanation: Fill power measures how much down fluffs up, and a higher figure gives more warmth for the same weight.
MDF:
  names: [medium-density fibreboard]
  explanation: MDF is a board of wood fibres pressed with resin, which is smooth and affordable but swells if it gets
    wet.
veneer:
  names: [wood veneer]
  explanation: Veneer is a thin layer of real wood glued over a cheaper board, giving the look of solid timber for less.
flat-pack:
  names: [self-assembly]
  explanation: Flat-pack furniture arrives in pieces for you to put together, which lowers the price and makes it easier
    to carry indoors.
memory foam:
  explanation: Memory foam is a padding that slowly moulds to your body, easing pressure but sometimes feeling warm.
pocket springs:
  names: [pocket sprung]
  explanation: Pocket springs are coils in separate fabric sleeves that move independently, so they follow your shape
    and a partner's movements disturb you less.
energy rating:
  names: [energy class, energy efficiency class]
  explanation: The energy rating grades how efficiently a product uses power, and a better grade means lower running
    costs than similar products of its size.
spin speed:
  explanation: Spin speed is how fast a washing machine's drum turns to throw off water, and a higher one leaves clothes
    needing less drying.
frost free:
  names: [no frost]
  explanation: Frost free means a freezer stops ice building up by itself, so you don't have to defrost it by hand.
induction hob:
  names: [induction cooktop]
  explanation: An induction hob heats the pan directly by magnetism, which is quick and efficient but needs pans that a
    magnet sticks to.
HEPA filter:
  names: [hepa]
  explanation: A HEPA filter traps very fine particles such as pollen and dust, which can help people with allergies.
place settings:
  explanation: Place settings count how many people's sets of crockery and cutlery a dishwasher holds, so more suits a
    larger household.
decibels:
  names: [db, decibel]
  explanation: Decibels measure the level of sound, and an increase of ten seems about twice as loud, so small
    differences matter.
Wh/km:
  names: [watt hours per kilometre]
  explanation: Wh/km is how much energy an electric car uses for each kilometre, so a lower figure is more efficient.
