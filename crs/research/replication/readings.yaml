# What each of the authors' stories asks for, in the attributes of our catalogues. Model-labelled; no person has checked it.
# A need is listed where the story states or plainly implies it, also as a mere plus. Where the story gives no figure,
# the level is mostly that of our own story for the target. A wish that no attribute expresses is left out.
# Entries are keyed by the id of the authors' target. `digests` tie a reading to the two texts that were read.

B0C1GQT7JT:
  digests: {short: "6193680d7bf8", long: "c5aa3cf16131"}
  both:
    - [electric == true, range_miles >= 60]
    - [tyre_mm >= 75]
    - [sensor == torque]
    - [brakes == hydraulic_disc]
    - [lights == true]
    - [position <= relaxed]
    - [suspension <= front]
  long:
    - [motor_w >= 500]
B0C2D2QLXD:
  digests: {short: "ab45fb42b833", long: "adc071341103"}
  both:
    - [kind == road]
    - [frame == carbon, weight_g <= 9000]
    - [extras has tapered_head_tube]
    - [internal_cables == true]
    - [shifting >= performance]
    - [brakes >= mechanical_disc]
    - [extras has easy_assembly]
  short:
    - [tyre_mm <= 30]
B09GCMQYH7:
  digests: {short: "96ac8c7b17ad", long: "a8c7f95ad97d"}
  both:
    - [folding == true, folded_litres <= 200]
    - [weight_g <= 12500]
    - [gears >= 7]
    - [rims >= double_wall]
    - [wheel_in <= 20]
    - [extras has fold_catch]
    - [extras has kickstand]
    - [extras has folding_pedals]
  long:
    - [electric == false, brakes <= mechanical_disc]
    - [extras has quick_release]

B07FMYZNWS:
  digests: {short: "590f076e7092", long: "a7e301f22e0e"}
  both:
    - [reach_mm >= 600]
    - [autofocus >= fast]
    - [stabilisation >= optical]
  short:
    - [low_light >= fair]
    - [megapixels >= 20]
    - [startup_s <= 1.5]
  long:
    - [interchangeable_lens == false]
    - [optical_zoom >= 20]
    - [extras has vertical_grip]
    - [weight_g <= 800]
    - [wifi == true]
    - [video >= full_hd]
B0015DCVYY:
  digests: {short: "c7e3cfa35bbc", long: "0e2f6c324a0b"}
  both:
    - [weight_g <= 600]
    - [prime_lens == true]
    - [startup_s <= 1.5, autofocus >= fast]
    - ["viewfinder in optical, electronic"]
    - [screen >= tilting]
    - [extras has face_detection]
    - [extras has bright_screen]
    - [controls >= simple]
    - [extras has dual_slots]
  long:
    - [low_light >= good]
B07D7H3ZPP:
  digests: {short: "476081aa5a43", long: "5918733ec9b0"}
  both:
    - [screen >= flip, extras has eye_tracking]
    - [startup_s <= 1.5]
    - [video >= uhd]
    - [stabilisation >= optical]
    - [viewfinder == electronic]
    - [low_light >= good]
    - [burst_fps >= 8]
    - [wifi == true]
    - [controls >= simple, extras has touchscreen]
  long:
    - [optical_zoom >= 2.5]

B01ER4AX8S:
  digests: {short: "299780a5e9e6", long: "488da8318884"}
  both:
    - [graphics >= mid, cpu >= fast]
    - [screen_in >= 16]
    - [storage_gb >= 1000]
    - [drive == ssd]
    - [disc_drive == true]
    - [ports has hdmi]
  long:
    - [refresh_hz >= 120]
    - [colour >= srgb]
    - [ram_gb >= 16]
    - [cooling >= cool]
    - [extras has backlit]
B094BXZKXZ:
  digests: {short: "7a2c10a55b3d", long: "89129270e1d3"}
  both:
    - [os == chromeos]
    - [fast_start == true]
    - [ram_gb >= 8]
    - [calls >= clear]
    - [wireless >= wifi6]
    - [weight_g <= 1500]
    - [cooling >= cool]
  long:
    - [battery_hours >= 10]
    - [extras has firm_keys]
    - [extras has anti_glare]
B08B643THT:
  digests: {short: "1e848b64173d", long: "a5a89c055844"}
  both:
    - [pen >= supported]
    - [kind == convertible]
    - [fast_start == true]
    - [extras has backlit]
    - [ports has hdmi, ports has usb_a, ports has usb_c_charging]
    - [calls >= clear]
    - [weight_g <= 1500]
    - [build >= sturdy]
  short:
    - [extras has fingerprint]
  long:
    - [extras has firm_keys]

B00R8NUXKO:
  digests: {short: "8a28643136a6", long: "67d274e98113"}
  both:
    - [terrain == road]
    - [cushioning >= high]
    - [steadiness >= high]
    - [flexibility >= moderate]
    - [weight_g <= 260]
    - [breathability >= high]
    - [lifespan_miles >= 450]
    - [distance_km >= 16]
B07T5CLPVW:
  digests: {short: "63a03c782f58", long: "04345ad87502"}
  both:
    - [gender == women, terrain == trail]
    - [lug_mm >= 5]
    - [wet_grip >= excellent]
    - [rock_plate == true]
    - [flexibility >= moderate]
    - [support == neutral, steadiness >= high]
    - [lockdown >= locked]
    - [breathability >= high]
    - [extras has toe_bumper, extras has debris_guard]
    - [responsiveness >= moderate]
B00OU9OQM0:
  digests: {short: "1c03e69e88f4", long: "30305804dd41"}
  both:
    - [gender == men, terrain == road]
    - [support == stability]
    - [flexibility >= moderate]
    - [lockdown >= locked]
    - [steadiness >= high]
    - [cushioning >= moderate, cushioning <= high]
    - [breathability >= high]
    - [lifespan_miles >= 450]
    - [distance_km >= 16]

B099YH3529:
  digests: {short: "2f8c56b2ccf3", long: "3dd15588555c"}
  both:
    - [activity has auto_detect]
    - [heart_rate == true, sleep == true]
    - [health has recovery]
    - [music >= storage]
    - [battery_days >= 5]
    - [gps == true]
    - [sunlight >= easy]
    - ["style in clean, dressy"]
  long:
    - [messages >= previews]
    - [payments == true]
    - [activity has steps]
B076MGQJMT:
  digests: {short: "b845a510ba28", long: "5ecefaba943c"}
  both:
    - [kind == hybrid]
    - [extras has wake_screen]
    - [messages >= previews]
    - [calls >= alerts]
    - [activity has steps]
    - [heart_rate == true, sleep == true]
    - [battery_days >= 14]
    - [thickness_mm <= 11]
    - [style == dressy]
  short:
    - [touchscreen == true]
  long:
    - ["strap in leather, steel"]
B07L5TP4QG:
  digests: {short: "ee7cef13825d", long: "aa591d109f31"}
  both:
    - [activity has laps, water >= swim]
    - [activity has guided]
    - [heart_rate == true, sleep == true]
    - [activity has routes]
    - [messages >= replies]
    - [battery_days >= 4]
  long:
    - [activity has floors]
    - [music >= controls]
    - [weight_g <= 40]
