# Model-written. tests/benchmarks/hard_cases.py describes the format.
complaint about a lack: |
  bicycle: bit of a letdown that there's no rack on the back => wants extras has rack
  laptop: ugh no hdmi, thats annoying => wants ports has hdmi
  camera: Is pity this camera not have the wifi => wants wifi == true
  watch: I'd have liked it if it weren't missing contactless payments => wants payments == true
double negative: |
  bicycle: I've got nothing against mudguards => wishes; omits no mudguards/without mudguards
  laptop: a number pad wouldnt hurt tbh => wishes; omits no number pad/without a number pad
  shoes: ^I'm not opposed to a carbon plate => wishes; omits no carbon plate/without a carbon plate
  watch: ^wouldn't say no to built-in GPS => wishes; omits no built-in GPS/without built-in GPS/no GPS
scope: |
  bicycle: keep it below $1500 no matter what the frame is made of => bound price <= 1500
  camera: whatever else happens I still need the touchscreen => wants extras has touchscreen
  shoes: 140 dollars max, dont care who makes them => bound price <= 140
  watch: It has to have GPS either way => wants gps == true
a reason read as a need: |
  bicycle: No electric ones please, I couldn't get a battery up to my flat to charge it => wants electric == false; without range_miles; omits removable battery
  laptop: no touchscreen, my kids would only draw on it => wants touchscreen == false; without pen
  shoes: I don't want waterproof ones, it hardly ever rains or snows here => wants waterproof == false; without lug_mm; without wet_grip
  watch: skip the gps, i quit running years ago => wants gps == false; without activity
stray word: |
  laptop: nice, you're really on your game with this one => same; says choose/choice
  camera: Lovely, that's a sharp suggestion => same; says choose/choice
  shoes: great, looks like we're on the right track => same; says choose/choice
  watch: perfect, that lines up with everything I told you => same; says choose/choice
number words: |
  bicycle: I can spend up to two thousand three hundred dollars => bound price <= 2300
  laptop: no more than twelve hundred and fifty bucks => bound price <= 1250
  shoes: less than a hundred and thirty five dollars pls => bound price <= 135
  watch: my budget is three hundred twenty dollar => bound price <= 320
separators: |
  bicycle: I can pay maximum 2.400 dollars => bound price <= 2400
  laptop: weight must be less than 1,35 kg => bound weight_g <= 1350
  camera: budget is $1 600 tops => bound price <= 1600
  shoes: no heavier than 0.255 kg per shoe => bound weight_g <= 255
direction: |
  bicycle: 35 mm tyres are too skinny for me. 45 mm and up. => bound tyre_mm >= 45; wants tyre_mm >= 45
  laptop: $1300 is the highest I'll go => bound price <= 1300
  camera: 900 g is way over what I can carry, 500 g or less => bound weight_g <= 500
  watch: 3 days battery isnt enough, 7 days minimum => bound battery_days >= 7; wants battery_days >= 7
unknown quantity: |
  bicycle: needs at least 36 spokes => free; bound price <= 4000; omits $36
  camera: The shutter should be rated for 200000 actuations or more => free; bound price <= 3000; omits $200
  shoes: i want at least 7 eyelets => free; bound price <= 220; omits at least $7
  watch: should come with 100 watch faces minimum => free; bound price <= 700; omits at least $100
two questions: |
  bicycle: How heavy is it? And what sort of brakes does it have? => intent answer; same; tells weight_g; tells brakes
  laptop: hows the battery life n does it have hdmi => intent answer; same; tells battery_hours; tells ports=hdmi
  shoes: What's the drop on these? They aren't waterproof, are they? => intent answer; same; tells drop_mm; tells waterproof
  watch: It has GPS inside? Also how many days is the battery? => intent answer; same; tells gps; tells battery_days
either-or: |
  bicycle: is the frame steel or aluminium? => intent answer; same; tells frame; omits yes,/no, it
  laptop: does this run windows or chromeos => intent answer; same; tells os; omits yes,/no, it
  camera: Is the sensor on it APS-C or full-frame? => intent answer; same; tells sensor; omits yes,/no, it
  shoes: These are neutral or stability? => intent answer; same; tells support; omits yes,/no, it/no, they
enough: |
  bicycle: would 3 gears be enough for really steep hills? => intent answer; says 8 gears/8 or more/at least 8
  laptop: Will 16 GB of memory do for training machine learning models? => intent answer; says 32 GB
  camera: is 200mm enuf reach for birdwatching => intent answer; says 600
  watch: Is 2 days of battery sufficient if I only want to charge once a week? => intent answer; says 7 days/7 or more/at least 7
term and item: |
  bicycle: what's a dropper post and has this bike got one? => same; defines dropper post; tells extras=dropper_post
  laptop: What does Thunderbolt mean, and is it on this laptop? => same; defines Thunderbolt; tells ports=thunderbolt
  shoes: whats a rock plate, do these have it => same; defines rock plate; tells rock_plate
  watch: Please what is ECG? This watch can do it? => same; defines ECG; tells health=ecg
advice: |
  laptop: ^What specs matter for programming, and what do your prices run from and to? => advises programming; spans price
  camera: what should I be looking for in a camera for astrophotography? => intent answer; advises night_sky
  shoes: ^any tips on what kind of shoe suits flat feet? => advises flat_feet
  watch: ^What is important in a watch for swimming? And how is the range of prices here? => advises pool; spans price
everything: |
  bicycle: give me the complete spec sheet for this bike => intent answer; same; tells weight_g; tells frame; tells brakes; tells tyre_mm; tells price
  laptop: all the details pls => intent answer; same; tells cpu; tells ram_gb; tells storage_gb; tells battery_hours; tells weight_g
  camera: Could you list everything you know about this one? => intent answer; same; tells sensor; tells megapixels; tells video; tells battery_shots; tells weight_g
  shoes: I want see all specifications of this shoe => intent answer; same; tells drop_mm; tells stack_mm; tells cushioning; tells weight_g
which is better: |
  bicycle: Out of these two, which would be easier to carry up the stairs? => intent answer; compares weight_g
  laptop: which ones better for a day away from sockets, this or the last one => intent answer; compares battery_hours
  camera: For shooting in dim rooms, would the first or the second do better? => intent answer; compares low_light
  shoes: Which of the two is more good for my aching knees? => intent answer; compares cushioning
which has: |
  bicycle: which of the two comes with mudguards? => intent answer; same; says mudguards
  laptop: which 1 has the sd card slot => intent answer; same; says SD card
  camera: Of those two, which has a mic input? => intent answer; same; says microphone input
  watch: Which one of them is having fall detection? => intent answer; same; says fall detection
superlative: |
  bicycle: what's the cheapest electric bike you've got? => least price; has electric == true
  laptop: Which is your lightest laptop that still has HDMI? => least weight_g; has ports has hdmi
  shoes: show me the lightest pair u have => least weight_g
  watch: I want the one with the longest battery life of all => most battery_days
nothing further: |
  bicycle: show me your lightest bike // is there one that weighs even less, with the same kit? => lower weight_g
  camera: got anything cheaper that keeps the same features? => lower price
  shoes: Is there a lighter pair that's otherwise the same? => lower weight_g
  watch: the one with the longest battery please // any that last longer still? => higher battery_days
same again: |
  bicycle: I'd like a rack and mudguards // not that one, a different bike with a rack and mudguards => new; has extras has rack; has extras has mudguards
  laptop: find me some other laptop that has both hdmi and usb-c => new; has ports has hdmi; has ports has usb_c
  camera: Another camera please, one with Wi-Fi and RAW => new; has wifi == true; has extras has raw
  watch: i need gps and payments // u showed me that already, different one with gps and payments => new; has gps == true; has payments == true
what if: |
  bicycle: what would stretching to $5500 buy me? => intent answer; same; says could get/wouldn't gain/nothing more
  laptop: If I went up to 3200 dollars, would it make a real difference? => intent answer; same; says could get/wouldn't gain/nothing more
  shoes: do i get anything better if i spend $280 => intent answer; same; says could get/wouldn't gain/nothing more
  watch: Suppose I pay $900, what more I will have? => intent answer; same; says could get/wouldn't gain/nothing more
protest: |
  bicycle: when did I ever ask for a kickstand? => without extras; says sorry; intent answer
  camera: Stop going on about megapixels, I never brought them up => without megapixels; says sorry; intent answer
  shoes: i didnt say anything about breathable => without breathability; says sorry; intent answer
  watch: Why you always mention sleep tracking? I did not ask this => without sleep; says sorry; intent answer
repair: |
  bicycle: how big are the wheels? // sorry, I was asking about the tyre width => intent answer; same; tells tyre_mm
  laptop: how much memory has it got // no no, the storage => intent answer; same; tells storage_gb
  shoes: What's the stack height? // oops meant the drop => intent answer; same; tells drop_mm
  watch: how big is it? // I mean thickness, not width => intent answer; same; tells thickness_mm
all of them: |
  bicycle: ^electric, folding, built-in lights and under $2500 // I need every one of those, no compromise => musts 4
  laptop: ^16 GB of RAM, HDMI, under 2 kg, under $1800 // theyre all non negotiable => musts 4
  camera: ^4K video, Wi-Fi, under 800 g and under $2000 // Each of the four is essential. => musts 4
  watch: ^GPS, contactless payments, sleep tracking, under $500 // all of this is must for me => musts 4
request as a question: |
  bicycle: Might you have something I can ride at night that also folds? => intent recommend; wants lights == true; wants folding == true
  laptop: got one thats good for video calls and light? => intent recommend; about calls; down weight_g
  camera: Do you sell a camera that can be out in the rain and has Wi-Fi? => intent recommend; about weather; wants wifi == true
  shoes: Is there any shoe which is easy on the knees and also wide? => intent recommend; about cushioning; about width
why: |
  bicycle: why did you pick this bike for me? => intent answer; same; tells price; tells gears; tells extras=kickstand
  laptop: how come ur suggesting this one => intent answer; same; tells price; tells ram_gb; tells extras=backlit
  camera: In what way does this suit what I'm after? => intent answer; same; tells price; tells megapixels
  watch: For what reason you recommend me this watch? => intent answer; same; tells price; tells heart_rate; tells sleep
choice: |
  bicycle: ya gimme dis one => ask choose; item 2
  laptop: I'll go with the one you showed me earlier => ask choose; item 1
  shoes: ok i buy the previous pair => ask choose; item 1
  watch: sold, wrap it up => ask choose; item 2
a brand as a description: |
  bicycle: something along the lines of a Dahon => wants folding == true; omits don't stock
  laptop: I'm after a Toughbook-type machine => about kind/build; omits don't stock
  camera: a gopro kinda thing => wants kind == action; omits don't stock
  watch: Something with a G-Shock sort of look => about style/kind; omits don't stock
hint on the wrong fact: |
  bicycle: has it got a kickstand? => intent answer; tells extras=kickstand; omits that may count against
  laptop: do the keys light up on this one => intent answer; tells extras=backlit; omits that may count against
  camera: This one is with touchscreen? => intent answer; tells extras=touchscreen; omits that may count against
  watch: Can it track my sleep? => intent answer; tells sleep; omits that may count against
praise as a drawback: |
  bicycle: I need brakes that work in a downpour => about brakes; omits other hand, it has hydraulic/other hand, it has mechanical
  laptop: i want a really nice webcam => about calls; omits other hand, it has a clear/other hand, it has a studio
  camera: It should cope with candlelit rooms => about low_light; omits other hand, it has good/other hand, it has excellent
  shoes: they need to hold on slick wet stone => about wet_grip; omits other hand, it has good/other hand, it has excellent/other hand, they have good
a tell: |
  bicycle: nah what else is there => new; omits check that it suits you
  camera: Could I see a different one? => new; omits check that it suits you
  shoes: next pair pls => new; omits check that it suits you
  watch: Show to me one more watch => new; omits check that it suits you
stiff words: |
  laptop: something light, and $1400 at most => bound price <= 1400; down weight_g; omits noted (/weight: low/price up to
  camera: I'd like 10x optical zoom or better => bound optical_zoom >= 10; omits noted (/suits you: it has/zoom:
  shoes: lots of cushioning n under 160 bucks => bound price <= 160; about cushioning; omits noted (/cushioning: high/price up to
  watch: I want long battery and the price below $400 => bound price <= 400; up battery_days; omits noted (/battery life: high/price up to
