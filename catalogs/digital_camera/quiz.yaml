# Model-written; no expert has checked it.
# The first three are of middling difficulty, since they serve as probes until a study has its own figures.
statements:
  - text: "A prime lens has a single focal length."
    answer: true
    difficulty: 2
    why: "That is what sets it apart from a zoom."
  - text: "On a given lens, f/16 lets in more light than f/4."
    answer: false
    difficulty: 2
    why: "A higher f-number means a smaller opening."
  - text: "In aperture priority mode, you set the shutter speed and the camera picks the f-number."
    answer: false
    difficulty: 3
    why: "That describes shutter priority."
  - text: "A memory card with a larger capacity can hold more photos of the same file size."
    answer: true
    difficulty: 1
    why: "Capacity sets how much data the card stores."
  - text: "A tripod helps to prevent blur caused by the camera moving."
    answer: true
    difficulty: 1
    why: "It holds the camera still during the exposure."
  - text: "A wide-angle lens fits more of a scene into the picture than a telephoto lens does."
    answer: true
    difficulty: 1
    why: "A shorter focal length gives a wider angle of view."
  - text: "4K video has more pixels in each frame than 1080p video."
    answer: true
    difficulty: 1
    why: "It has about four times as many."
  - text: "A camera's megapixel count tells you how far its lens can zoom."
    answer: false
    difficulty: 1
    why: "It counts the pixels in a photo; zoom depends on the lens."
  - text: "A built-in flash is strong enough to light up a building a kilometre away."
    answer: false
    difficulty: 1
    why: "A built-in flash reaches a few metres."
  - text: "A macro lens is designed mainly for photographing very distant subjects."
    answer: false
    difficulty: 1
    why: "It is designed to focus on small things from close up."
  - text: "Raising the ISO in dim light allows a faster shutter speed at the same aperture."
    answer: true
    difficulty: 2
    why: "A higher ISO gives the same brightness from a shorter exposure."
  - text: "A RAW file leaves more room to correct white balance afterwards than a JPEG does."
    answer: true
    difficulty: 2
    why: "A JPEG has its white balance applied and much of the data discarded."
  - text: "Digital zoom magnifies the subject by moving glass elements inside the lens."
    answer: false
    difficulty: 2
    why: "That is optical zoom; digital zoom crops the picture."
  - text: "A shutter speed of 1/30 s freezes movement better than one of 1/1000 s."
    answer: false
    difficulty: 2
    why: "The subject moves less during the shorter exposure."
  - text: "An APS-C sensor has a larger area than a full-frame sensor."
    answer: false
    difficulty: 2
    why: "It has less than half the area."
  - text: "A DSLR uses a mirror to send light from the lens to its viewfinder."
    answer: true
    difficulty: 2
    why: "The mirror swings out of the way for the exposure."
  - text: "A 25 mm lens on Micro Four Thirds gives about the same angle of view as a 50 mm lens on full-frame."
    answer: true
    difficulty: 3
    why: "The format's crop factor is about two."
  - text: "Opening the aperture from f/4 to f/2.8 roughly doubles the light that reaches the sensor."
    answer: true
    difficulty: 3
    why: "The two settings are one stop apart."
  - text: "A polarising filter can reduce reflections from the surface of water."
    answer: true
    difficulty: 3
    why: "Light reflected at an angle from water is partly polarised."
  - text: "Sensor-shift stabilisation freezes the movement of a running subject at slow shutter speeds."
    answer: false
    difficulty: 3
    why: "It counters the camera's movement, not the subject's."
  - text: "A histogram bunched against its right edge indicates that a photo is mostly dark."
    answer: false
    difficulty: 3
    why: "The right edge stands for the brightest tones."
  - text: "Candlelight has a higher colour temperature in kelvins than midday daylight."
    answer: false
    difficulty: 3
    why: "Candlelight is near 1,900 K and daylight near 5,500 K."
  - text: "With the same lens and f-number, focusing on a nearer subject gives a shallower depth of field."
    answer: true
    difficulty: 3
    why: "Depth of field shrinks as the focus distance falls."
  - text: "A standard Bayer filter has twice as many green elements as red ones."
    answer: true
    difficulty: 4
    why: "Each block of four holds two green, one red and one blue."
  - text: "A leaf shutter can typically synchronise with flash at faster speeds than a focal-plane shutter."
    answer: true
    difficulty: 4
    why: "It uncovers the whole frame at once, even at short exposures."
  - text: "Focusing at the hyperfocal distance keeps things acceptably sharp from half that distance to infinity."
    answer: true
    difficulty: 4
    why: "This follows from the definition of the hyperfocal distance."
  - text: "A 2x teleconverter reduces the light that reaches the sensor by one stop."
    answer: false
    difficulty: 4
    why: "It doubles the f-number, which costs two stops."
  - text: "Blur from diffraction decreases as a lens is stopped down from f/8 to f/22."
    answer: false
    difficulty: 4
    why: "Diffraction blur grows as the opening narrows."
  - text: "A neutral density filter with an optical density of 0.9 cuts the light by nine stops."
    answer: false
    difficulty: 4
    why: "Each 0.3 of density is one stop, so it cuts three."
  - text: "Video with 4:2:0 chroma subsampling keeps more colour resolution than video with 4:2:2."
    answer: false
    difficulty: 4
    why: "4:2:0 keeps half as many colour samples as 4:2:2."
