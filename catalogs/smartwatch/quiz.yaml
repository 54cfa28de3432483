# Model-written. No expert has checked these statements.
# The first three are of middling difficulty, since they serve as probes until a study has its own figures.
statements:
  - text: Paying at a shop's card reader with a watch relies on NFC.
    answer: true
    difficulty: 2
    why: Contactless terminals use near-field communication.
  - text: A rating in nits tells you how well a watch's screen resists scratches.
    answer: false
    difficulty: 2
    why: Nits measure brightness.
  - text: Watches that count floors climbed typically do so by sensing changes in air pressure.
    answer: true
    difficulty: 3
    why: A barometric altimeter detects the change in height.
  - text: A smartwatch usually talks to a nearby phone over Bluetooth.
    answer: true
    difficulty: 1
    why: Bluetooth is the usual low-power link between the two.
  - text: The green lights on the back of a smartwatch are used to measure pulse.
    answer: true
    difficulty: 1
    why: The sensor reads how much of the light the blood absorbs with each beat.
  - text: Recording a run with GPS drains a watch faster than ordinary wear does.
    answer: true
    difficulty: 1
    why: The satellite receiver is one of the most power-hungry parts.
  - text: A hybrid smartwatch combines physical hands with connected features.
    answer: true
    difficulty: 1
    why: Real hands plus tracking or alerts are what define a hybrid.
  - text: An Apple Watch can be set up using an Android phone.
    answer: false
    difficulty: 1
    why: Setting one up takes an iPhone.
  - text: A smartwatch needs a satellite signal in order to count your steps.
    answer: false
    difficulty: 1
    why: Steps come from the motion sensor, which works indoors too.
  - text: A watch sold as 44 mm takes that figure from the width of its strap.
    answer: false
    difficulty: 1
    why: The figure is the size of the case.
  - text: A watch with connected GPS relies on a phone to record a route.
    answer: true
    difficulty: 2
    why: It borrows the phone's position.
  - text: The SpO2 reading on a watch is an estimate of blood oxygen saturation.
    answer: true
    difficulty: 2
    why: SpO2 stands for peripheral oxygen saturation.
  - text: On an AMOLED watch, a mostly black face uses less power than a mostly white one.
    answer: true
    difficulty: 2
    why: Black pixels are switched off.
  - text: A watch with built-in GPS needs mobile data to work out its position.
    answer: false
    difficulty: 2
    why: It calculates its position from satellite signals alone.
  - text: Smartwatches identify sleep stages by measuring brain waves through the wrist.
    answer: false
    difficulty: 2
    why: They infer stages from movement and pulse.
  - text: Wear OS is the operating system that Garmin's Forerunner watches run.
    answer: false
    difficulty: 2
    why: Forerunners run Garmin's own system; Wear OS is Google's.
  - text: A memory-in-pixel display stays readable in direct sun with its backlight off.
    answer: true
    difficulty: 3
    why: It reflects the light that falls on it.
  - text: A dark tattoo under the sensor can disrupt a watch's heart rate readings.
    answer: true
    difficulty: 3
    why: Ink can absorb the light that the sensor depends on.
  - text: Taking an ECG on a watch typically involves touching it with the opposite hand.
    answer: true
    difficulty: 3
    why: The touch completes a circuit across the chest.
  - text: A fall in overnight HRV well below your baseline is usually read as a sign of good recovery.
    answer: false
    difficulty: 3
    why: A marked fall usually points to strain, illness or poor rest.
  - text: A 5 ATM rating certifies a watch for scuba diving to a depth of 50 metres.
    answer: false
    difficulty: 3
    why: It is a static pressure rating, suited to surface swimming.
  - text: Sapphire crystal scratches more easily than mineral glass but costs less to make.
    answer: false
    difficulty: 3
    why: Sapphire is both harder and dearer.
  - text: In an IP68 rating, the 6 describes water protection and the 8 describes dust protection.
    answer: false
    difficulty: 3
    why: The first digit is for solids and the second for water.
  - text: Dual-frequency GPS watches typically receive the L1 and L5 bands.
    answer: true
    difficulty: 4
    why: The second band helps to reject reflected signals.
  - text: Cadence lock is when a wrist sensor mistakes a runner's step rhythm for their pulse.
    answer: true
    difficulty: 4
    why: Rhythmic movement can swamp the optical signal.
  - text: An LTPO display saves power by letting the refresh rate drop as low as about 1 Hz.
    answer: true
    difficulty: 4
    why: The backplane holds a picture between infrequent refreshes.
  - text: A swimmer's SWOLF score rises as their stroke becomes more efficient.
    answer: false
    difficulty: 4
    why: It adds strokes to seconds, so a lower score is better.
  - text: Wrist SpO2 sensors work by comparing the absorption of blue and ultraviolet light.
    answer: false
    difficulty: 4
    why: They compare red and infrared light.
  - text: RMSSD is a measure of how far a watch's GPS track strays from the true route.
    answer: false
    difficulty: 4
    why: It is a measure of heart rate variability.
  - text: The ECG on a typical smartwatch corresponds to lead V5 of a clinical recording.
    answer: false
    difficulty: 4
    why: A reading from one arm to the other corresponds to lead I.
