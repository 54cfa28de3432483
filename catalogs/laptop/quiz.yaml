# Model-written. No expert has checked these statements.
# The first three are of middling difficulty, since they serve as probes until a study has its own figures.
statements:
  - text: An OLED screen produces its picture without a backlight.
    answer: true
    difficulty: 3
    why: Each pixel gives off its own light.
  - text: Ryzen is the name of a family of laptop processors made by Intel.
    answer: false
    difficulty: 2
    why: Ryzen processors are AMD's.
  - text: A screen's rating in nits tells you how sharp its picture is.
    answer: false
    difficulty: 2
    why: Nits measure brightness.
  - text: "A laptop's screen size is measured diagonally, from corner to corner."
    answer: true
    difficulty: 1
    why: The quoted inches are the diagonal of the picture area.
  - text: An HDMI cable can carry both picture and sound to a television.
    answer: true
    difficulty: 1
    why: HDMI sends digital video and audio together.
  - text: A terabyte holds more data than a gigabyte.
    answer: true
    difficulty: 1
    why: A terabyte is a thousand gigabytes.
  - text: Turning down the screen's brightness helps a battery last longer.
    answer: true
    difficulty: 1
    why: The screen is among the largest users of power.
  - text: RAM is where your files are kept while the laptop is switched off.
    answer: false
    difficulty: 1
    why: RAM empties without power; files stay on the drive.
  - text: Chromebooks come with Microsoft Windows as their operating system.
    answer: false
    difficulty: 1
    why: They run Google's ChromeOS.
  - text: Bluetooth earbuds need a Wi-Fi network in order to connect to a laptop.
    answer: false
    difficulty: 1
    why: Bluetooth is a direct radio link of its own.
  - text: A 144 Hz screen can show more frames each second than a 60 Hz screen.
    answer: true
    difficulty: 2
    why: Hertz counts redraws a second.
  - text: Integrated graphics usually share the laptop's main memory with the processor.
    answer: true
    difficulty: 2
    why: They borrow system RAM rather than having a pool of their own.
  - text: A laptop may slow its processor on purpose when it gets too hot.
    answer: true
    difficulty: 2
    why: This is thermal throttling.
  - text: Some USB-C ports can charge the laptop as well as carry data.
    answer: true
    difficulty: 2
    why: Ports with USB Power Delivery input do both.
  - text: An SSD reads data from a platter that spins faster than a hard disk's.
    answer: false
    difficulty: 2
    why: An SSD uses flash chips and has no moving parts.
  - text: A 4K screen has twice as many pixels in total as a Full HD screen.
    answer: false
    difficulty: 2
    why: "It has twice the width and twice the height, so four times as many."
  - text: The DCI-P3 colour space covers a wider range of colours than sRGB.
    answer: true
    difficulty: 3
    why: "It reaches further, chiefly in reds and greens."
  - text: Thunderbolt 4 uses the same connector shape as USB-C.
    answer: true
    difficulty: 3
    why: Thunderbolt has used the USB-C connector since version 3.
  - text: Two matched memory modules in dual-channel mode can speed up integrated graphics.
    answer: true
    difficulty: 3
    why: They double the memory bandwidth that the graphics depend on.
  - text: NVMe drives talk to the processor over the SATA interface.
    answer: false
    difficulty: 3
    why: NVMe drives in laptops use PCI Express.
  - text: TN panels are known for wider viewing angles than IPS panels.
    answer: false
    difficulty: 3
    why: IPS has the wider angles; TN shifts colour off-centre.
  - text: A DDR5 memory module fits a DDR4 slot and runs at the lower speed.
    answer: false
    difficulty: 3
    why: The two are keyed differently and are electrically incompatible.
  - text: "At the same diagonal, a 16:9 screen is taller than a 16:10 screen."
    answer: false
    difficulty: 3
    why: "The 16:10 screen is the taller."
  - text: A MUX switch lets the dedicated GPU drive the built-in screen without passing through the integrated GPU.
    answer: true
    difficulty: 4
    why: "It reroutes the display signal, which can raise frame rates."
  - text: Two laptops with the same model of GPU can differ in speed because of different TGP limits.
    answer: true
    difficulty: 4
    why: Total graphics power caps how hard the chip can run.
  - text: A PCIe 4.0 lane has about twice the bandwidth of a PCIe 3.0 lane.
    answer: true
    difficulty: 4
    why: The rate rises from 8 to 16 gigatransfers a second.
  - text: QLC flash typically endures more write cycles than TLC flash.
    answer: false
    difficulty: 4
    why: Storing four bits a cell rather than three lowers endurance.
  - text: Wi-Fi 6E differs from Wi-Fi 6 by adding channels in the 60 GHz band.
    answer: false
    difficulty: 4
    why: It adds the 6 GHz band.
  - text: "In the drive size M.2 2280, the digits give the top read speed in megabytes a second."
    answer: false
    difficulty: 4
    why: "They give its dimensions, 22 mm wide and 80 mm long."
  - text: A higher Delta E figure means that a screen shows colours more accurately.
    answer: false
    difficulty: 4
    why: "Delta E measures colour error, so lower is better."
