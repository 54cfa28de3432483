# What the builder knows about product files in general. Header patterns are regular expressions, searched for in a
# header's lower-case words joined by spaces.

missing: [nan, n/a, na, n.a., n.a, '#n/a', <na>, 'null', none, nil, '-', '--', '---', –, —, '?', '??', ., unknown, unspecified,
  not specified, not available, not applicable, not listed, not provided, no data, undefined, missing, tbd, tba, \n, '[]',
  '{}', '#value!', '#ref!', '#div/0!', '#name?', inf, -inf]
answers: {'yes': true, 'y': true, 'true': true, ✓: true, ✔: true, x: true, ja: true, oui: true, si: true, sí: true,
  wahr: true, vrai: true, available: true, included: true, supported: true, present: true,
  'no': false, 'n': false, 'false': false, ✗: false, ✘: false, nein: false, non: false, falsch: false, faux: false,
  not included: false, not supported: false, not present: false}
# Words of a title that don't make it another product.
cosmetic: [black, white, silver, gray, grey, red, blue, green, gold, pink, purple, yellow, orange, new, renewed, refurbished]
# Words of a folder's name that aren't the product's name.
folder_words: [my, our, real, own, new, amazon, specs, data, dataset, prices, catalog, catalogue, domain, list, out, test, copy,
  export, feed, sample, shopify, woocommerce, merchant, shop, built, mine]
multipliers: {thousand: 1.0e+3, thousands: 1.0e+3, lakh: 1.0e+5, lakhs: 1.0e+5, million: 1.0e+6, millions: 1.0e+6}
money_multipliers: {thousand: 1.0e+3, thousands: 1.0e+3, lakh: 1.0e+5, lakhs: 1.0e+5, million: 1.0e+6, millions: 1.0e+6,
  k: 1.0e+3, '000': 1.0e+3, 000s: 1.0e+3, 1000s: 1.0e+3, lac: 1.0e+5, lacs: 1.0e+5, crore: 1.0e+7,
  crores: 1.0e+7, cr: 1.0e+7, cents: 0.01}
beside_prices: [mrp, rrp, now, only, sale, price, about, approx, incl, inc, vat, each, us]
# Of several prices, the first of these that fits a header decides its place.
price_order: ['\b(sale|selling|discount(ed)?|offer|final|current|special|deal)\b',
  '^(?!.*\b(msrp|mrp|rrp|uvp|list|original|actual|retail|old|was|min|max|minimum|maximum)\b)', '']
abbreviations: [ram, rom, cpu, gpu, vga, os, ssd, hdd, usb, hdmi, gps, nfc, anc, lte, sim, iso, mpg, hp, tv, hdr, 3g, 4g, 5g]
short_forms: {mfr: manufacturer, manuf: manufacturer, displ: displacement, cyl: cylinders, hwy: highway, cty: city,
  trans: transmission, drv: drive, trq: torque, bdy: body, ctry: country, trsmn: transmission, wt: weight, avail: available, res: resolution}
# Spellings of units that more often stand in a header as plain words: "model year", "built in", "price min".
also_plain_words: [in, min, mins, year, years, yr, month, day, week, second, core, cores, seats, nm, ms, mi, ps, star, stars,
  foot, pound, gr, degrees, dots, ah, atm, gig]
# The singular and the plural of products whose name has neither.
mass_nouns: {furniture: [piece of furniture, pieces of furniture], jewellery: [piece of jewellery, pieces of jewellery],
  jewelry: [piece of jewelry, pieces of jewelry], clothes: [garment, garments], clothing: [garment, garments],
  apparel: [garment, garments], electronics: [device, devices]}
same_products: [[television, tv, telly], [phone, smartphone, mobile, mobile phone], [car, vehicle], [laptop, notebook],
  [bike, bicycle], [fridge, refrigerator], [smartwatch, watch], [backpack, rucksack, bag], [headphone, pair], [running shoe, trainer, pair]]
# What people say of a price, for a file that has none.
price_words: [price, cost, cheap, cheaper, cheapest, expensive, budget, affordable, how much is, how much does it cost, dollars, euros, pounds]
# Words that open titles, and are no brands.
not_brands: [chateau, château, domaine, bodega, bodegas, tenuta, quinta, clos, casa, weingut, mens, womens, kids, used, vintage, organic]
long_brands: [Alfa Romeo, Aston Martin, Land Rover, Range Rover, Rolls Royce, Mercedes Benz, Great Wall, Royal Enfield,
  Harley Davidson, New Balance, Under Armour, La Sportiva, The North Face, Calvin Klein, Ralph Lauren, Michael Kors,
  Bang & Olufsen, Bowers & Wilkins, Harman Kardon, Audio Technica, Western Digital, Black & Decker, Russell Hobbs,
  Fisher & Paykel, Morphy Richards, Santa Cruz, Cooler Master]
totals: [total, totals, grand total, subtotal, sum, average, mean, summe, gesamt]

roles:
  title: '^((product|item|model|full|device|listing|game|car|phone) )?(names?|title)$|^(model|product|item|modell|modele|modelo|nom|nombre|titel|produkt|bezeichnung|nazwa|název|название)$'
  brand: '^((product|car|phone) )?(brands?|make|maker|manufacturer|company|vendor|oem|marke|marque|marca|marka|hersteller|бренд)( names?)?$'
  price: '\b(prices?|cost|msrp|mrp|rrp|preis|prix|precio|prezzo|preco|prijs|harga|uvp|cena|цена|価格)\b'
  picture: '\b(images?|img|imgurl|imageurl|pictures?|photos?|thumbnails?|bild)\b'
  description: '^((product|item|short|long) )?(description|desc|summary|overview|about( product| this item)?|beschreibung|body html|tasting notes)$'
  id: '^((product|item|parent|uniq) )?(id|sku|asin)$'
headers:
  loose_title: '\b(names?|titles?|models?|products?)$'
  not_price: '\b(per|shipping|delivery|fuel|running|maintenance|category|class|tier|segment|level|currency|drop|change|diff|difference|percent|rating|score|purchase|wholesale|compare|saving|savings)\b|^discount$|^cost price$'
  currency: '\bcurrency\b'
  category: '\bcategor(y|ies)\b|^(product )?type$'
  count: '\b(number|num|count|no of|ports|slots|qty|players|seats|doors)\b'
  moment: '^(released?|launch(ed)?|announced|updated|created|added|published|modified)( on| at)?$'
  label: '\b(version|model|trim|variant)$'
  sizes: '\bsizes?$'
  cosmetic: '\bcolou?rs?\b'
  coded: '\b(categor(y|ies)|type|class|code|kind|group|gender|sex|colou?r|origin|region|country|condition|department|segment|fuel|transmission|style|material|zip|postcode|cluster|label|range)$(?<!^range)(?<!\w range)'
  bookkeeping: '^(unnamed( \d+)?|index|no|nr|num|row( names)?|s no|sno|sr no|sl no|source|store|shop|seller|retailer|site|handle|slug|status|published|active|visible|position|quantity|qty|owned|owners|wanting|wishing|trading|popularity|button|badge|cta|web scraper.*|sold|sales|views|featured|variant|meta.*|seo.*)$|\b(id|ids|sku|asin|upc|ean|gtin|isbn|mpn|vin|barcode|url|link|href|date|timestamp|scraped|crawled|reviews|ratings|votes|voters|comments|rank|known as|discontinued|stock|inventory|availability|warehouse|supplier|shelf$|tax|taxable|shipping|^delivery|discount|coupon|promo|sponsored|(return|sales) policy|minimum order|images?$|thumbnail|users rated|owned users|(purchase|cost|wholesale|compare at) price|cost per item|(created|updated|published) at)\b|\b(model|part|serial|rating|review|vote) (number|no|count|code)\b|^(num|number|no|total)( of)? (rating|review|user|owned|want|wish|fan)'
  filler: '\b(number of|no of|number|num|amount|has|is|default|item|product|variants?)\b'
  # The keys of an object in JSON.
  spec_name: '^(name|key|label|title)$'
  spec_value: '^(values?|amount)$'
  spec_unit: '^(units?|uom|currency( code)?)$'
  group: '^(specs?|specifications?|attributes?|details|properties|data|info|fields|features|dimensions|pricing|technical)$'

# What a header means in a file that has a certain other one.
aliases:
  - {header: '((avg|average|game) )?weight( avg| average)?', beside: '\bplayers\b', name: Complexity}
  - {header: '((mfg|min|minimum) )?age( rec)?', beside: '\bplayers\b', name: Minimum age}
  - {header: '(avg|average) (play )?time|time', beside: '\bplayers\b', name: Play time}
  - {header: 'min (play(ing)? )?time', beside: '\bplayers\b', name: Min play time}
  - {header: 'max (play(ing)? )?time', beside: '\bplayers\b', name: Max play time}
  - {header: 'average', beside: '\bplayers\b', name: Rating}
  - {header: 'city', beside: '\bhighway\b', name: City fuel economy}
  - {header: 'highway', beside: '\bcity\b', name: Highway fuel economy}
  - {header: 'frequency', beside: '\b(resolution|picture|screen)\b', name: Refresh rate}

# Words that stand beside figures and say what kind of thing they measure.
kinds: {Storage type: [SSD, HDD, eMMC, Flash Storage, Hybrid]}

# Figures inside phrases. One counts as a part when it is in one of `units`, `near` is found in the words beside it or
# else in the header, and `within` is found anywhere in the cell. With `first`, the first of several is the main one.
# With `in_titles`, it counts nowhere else.
parts:
  - {name: Expandable storage, units: [MB, GB, TB], near: 'expand|\bcard\b|micro ?sd'}
  - {name: Graphics memory, units: [MB, GB], near: 'graphics|vram|gddr|\b[gr]tx\b|geforce|radeon|\b(gpu|vga)\b'}
  - {name: Storage, units: [MB, GB, TB], near: 'inbuilt|in built|built in|internal|\brom\b|storage|disk|ssd|hdd|emmc|ufs|nvme|flash'}
  - {name: RAM, units: [MB, GB], near: '\bram\b|memory|ddr'}
  - {name: Storage, units: [GB, TB], within: '^(?!.*\b(ram|memory|card)\b).*\b((64|128|256|512) ?gb|1 ?tb)', in_titles: true}
  - {name: Battery, units: [mAh], near: '^(?!.*\bcase\b)'}
  - {name: Battery, units: [Wh, kWh], near: 'battery'}
  - {name: Charging power, units: [W], near: 'charg|wired|adapter', first: true}
  - {name: Speaker power, units: [W], near: 'speaker|sound|audio'}
  - {name: Battery life, units: [hour], near: 'play ?(time|back)|battery'}
  - {name: Refresh rate, units: [Hz], near: 'display|screen|refresh'}
  - {name: Refresh rate, units: [Hz], within: '\b(tv|television|monitor)\b'}
  - {name: Processor speed, units: [GHz], near: 'processor|cpu|core', first: true}
  - {name: Screen size, units: [inch], near: 'display|screen|\btv\b|television|monitor'}
  - {name: Screen size, units: [inch], within: '^(?!.*\b(stand|mount|bracket|for|fits)\b).*\b(tv|television|monitor)\b'}
  - {name: Front camera, units: [MP], near: 'front|selfie', first: true}
  - {name: Camera, units: [MP], near: 'camera|rear|main', first: true}
  - {name: Driver size, units: [mm], near: 'drivers?'}
  - {name: Warranty, units: [year, month], near: 'warranty'}
  - {name: Capacity, units: [L], within: '\b(refrigerator|fridge|freezer|kettle|oven|backpack|rucksack|fryer|cooker)\b'}
  - {name: Engine size, units: [L, cc], near: 'engine|cylinder|\b[vi]\d+\b'}
  - {name: Power, units: [hp, PS], near: ''}
  - {name: Torque, units: [Nm], near: 'torque'}

# Units convert only within a dimension. A spelling of one letter, or one that is listed in two cases, keeps its case.
# `whole` units are never given to three decimals, so in them 4,500 is four and a half thousand. A letter in a header is a
# unit only where `measures` is found in the rest of it. `noun` names a column whose header is just a unit.
dimensions:
  money:
    whole: [USD, EUR, GBP, INR, JPY, CNY, KRW, VND, IDR, PKR, AED, CAD, AUD, BRL, CHF, PLN, RUB, TRY, SEK, NOK, DKK, CZK]
    units:
      USD: [$, US$, US $, dollar, dollars, us dollars]
      EUR: [€, euro, euros]
      GBP: [£]
      INR: [₹, Rs, Rs., rupee, rupees]
      JPY: [¥, yen, 円]
      CNY: [yuan, RMB, 元]
      KRW: [₩]
      VND: [₫, đ, dong, vnđ]
      IDR: [Rp, Rp.]
      PKR: []
      AED: []
      CAD: [C$, CA$]
      AUD: [A$, AU$]
      BRL: [R$]
      CHF: []
      PLN: [zł]
      RUB: [₽]
      TRY: [₺, TL]
      SEK: []
      NOK: []
      DKK: []
      CZK: [Kč]
  mass:
    noun: weight
    measures: 'weight|mass|load|gewicht|poids|peso|protein|fat|sugar|capacity'
    whole: [g]
    units: {g: [gr, gm, gms, gram, grams], kg: [kgs, kilo, kilos, kilogram, kilograms], mg: [milligrams], lb: [lbs, pound, pounds], oz: [ounce, ounces]}
  length:
    measures: 'length|width|height|depth|distance|range|diameter|resistance|cable|screen|display|size|wheel|thickness|radius'
    whole: [km, mile, mm]
    units:
      mm: [millimeter, millimeters, millimetre, millimetres]
      cm: [cms, centimeter, centimeters, centimetre, centimetres]
      m: [meter, meters, metre, metres]
      km: [kms, kilometer, kilometers, kilometre, kilometres]
      inch: [in, inches, '"', ″, ”, "''", zoll]
      ft: [foot, feet]
      mile: [mi, miles]
      nm: []
  time:
    measures: 'time|life|duration|accel|warranty|\bage\b|battery|playback|latency|response|standby'
    units: {ms: [milliseconds], s: [sec, secs, second, seconds], minute: [min, mins, minutes], hour: [h, H, hr, hrs, hours], day: [days], week: [weeks], month: [months], year: [yr, yrs, years]}
  data:
    units: {kB: [kilobytes], MB: [megabytes], GB: [gig, gigs, gigabyte, gigabytes], TB: [terabyte, terabytes]}
  frequency:
    whole: [Hz]
    units: {Hz: [hertz], kHz: [], MHz: [], GHz: []}
  charge:
    measures: 'battery|capacity'
    whole: [mAh]
    units: {mAh: [milliamp hours], Ah: [amp hours]}
  energy:
    units: {Wh: [whr, whrs, watt hours], kWh: []}
  power:
    noun: power
    measures: 'power|watt|output|consumption|charg|leistung|speaker|tdp'
    whole: [W, hp]
    units: {W: [w, watt, watts], kW: [], hp: [bhp, horsepower]}
  volume:
    noun: capacity
    measures: 'capacity|volume|tank|engine|displacement|boot|trunk'
    whole: [cc, mL]
    units: {cc: [ccm, cm3], mL: [milliliters], L: [l, liter, liters, litre, litres], floz: [fl oz, fluid ounces], cu ft: [cu. ft, cubic feet], gallon: [gal, gallons]}
  speed:
    units: {km/h: [kph, kmph, kmh], mph: []}
  economy:   # as with `other`, each stands alone
    noun: fuel economy
    units: {mpg: [miles per gallon], km/l: [kmpl, km/ltr], km/kg: []}
  consumption:   # and so do these
    units: {l/100km: [l/100 km], Wh/km: [], kWh/100km: [kWh/100 km]}
  other:
    measures: 'volt|zoom|torque|water|power|angle'
    whole: [dots, rpm, nits, lumens, dpi]
    units:
      MP: [megapixel, megapixels, mpx]
      x: [X, ×]
      '%': [percent]
      °: [degrees, deg]
      V: [v, volt, volts]
      Nm: []
      PS: []
      dB: [decibels]
      ohm: [ohms, Ω]
      nits: [nit, cd/m2]
      lumens: [lm]
      dots: []
      dpi: []
      ppi: []
      fps: []
      rpm: []
      kgm: []
      lb-ft: [lb ft]
      ct: [carat, carats]
      ATM: []
      cores: [core]
      seats: [seater]
      stars: [star]
dot_decimal_currencies: [USD, GBP, INR, JPY, CNY, CAD, AUD, PKR, AED, CHF]

# A value that holds one of a group's names answers to all of them.
synonyms:
  - [men's, mens, men, male, man, husband, boyfriend]
  - [women's, womens, women, female, woman, ladies, wife, girlfriend]
  - [kids, children, child]
  - [macos, mac os, mac]
  - [petrol, gasoline, gas, unleaded]
  - [wi-fi, wifi]
  - [4k, ultra hd, uhd, 2160p, 3840 x 2160, 3840x2160]
  - [full hd, fhd, 1080p, 1920 x 1080, 1920x1080]
  - [qhd, 1440p, 2560 x 1440, 2560x1440]
  - [over-ear, over the ear, around-ear]
  - [on-ear, on the ear]
  - [in-ear, in the ear]
  - [true wireless, tws]
  - [noise cancelling, noise canceling, noise cancellation, anc]
  - [all wheel drive, awd]
  - [four wheel drive, 4wd, 4x4]
  - [front wheel drive, fwd]
  - [rear wheel drive, rwd]
  - [automatic, auto]
  - [sedan, saloon]
  - [cooperative, co-op, co-operative]
  - [grey, gray]
  - [t-shirt, tshirt, tee]
  - [sweater, sweaters, jumper, pullover]
  - [trousers, pants]
  - [sofa, sofas, couch, settee]
  - [waterproof, gore-tex, gtx]
  - [chevrolet, chevy]
  - [volkswagen, vw]
  - [mercedes, merc]
  - [hp, hewlett packard]
  - [usa, american, united states]
  - [uk, british]
  - [france, french]
  - [germany, german]
  - [italy, italian]
  - [spain, spanish]
