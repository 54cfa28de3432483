# The export formats of shops. Every pattern is a regular expression that has to match a whole header, whatever its
# case. An underscore in a header counts as a space.
#
#   signs        A file is in this format when it has a header for each of these.
#   columns      A plain name, and the headers that hold it. A row takes the first that it has filled in.
#   own          The columns by which other rows name a row.
#   parent       The columns that name the product that a row is a variant of, or a further picture of.
#   option_name  Headers whose cells name an option, numbered by the group in brackets. `option_value` holds its value.
#   details      A column of "section:name:value" entries.
#   labelled     Headers that have a plain name inside them, in brackets here.
#   blanks       Cells that say nothing.
#   bookkeeping  Columns that are about the shop and not the product. Any column not listed is read as in any table.

- name: Shopify
  signs: ['(url )?handle', title, 'variant price|option1 name|vendor']
  columns:
    Title: [title]
    Description: ['body \(html\)|description']
    Brand: [vendor]
    Price: ['variant price|price']
    Type: ['(custom product )?type', 'product category|standardi[sz]ed product type']
    'Weight (g)': ['variant grams|weight value \(grams\)']
    Image: ['image src|product image url', 'variant image( url)?']
    ID: ['(url )?handle']
  parent: ['(url )?handle']
  option_name: 'option(\d) name'
  option_value: 'option(\d) value'
  labelled: ['(.+?) \((?:product|variant)\.metafields\..*', 'google shopping / (gender|age group|condition)',
    '(?:variant )?metafield: (?:\w+\.)*([\w ]+?)(?: \[.*)?']
  blanks: [default title]
  bookkeeping: 'variant .*|image .*|seo .*|google.*|option\d .*|(price|compare.at price|included) / .*|published.*|status|gift card|cost per item|compare.at price|barcodes?|sku|charge tax|tax code|inventory .*|continue selling.*|weight unit.*|requires shipping|fulfillment service|unit price.*|(complementary|related) products.*|search product boosts.*|product rating count.*'

- name: WooCommerce
  signs: [name, regular price, 'tax class|tax status|visibility in catalog|in stock\?|parent|published']
  columns:
    Title: [name]
    Description: [description, short description]
    Price: [sale price, regular price]
    Category: [categories]
    Brand: ['brands?']
    Image: [images]
    ID: [sku, id]
  own: [sku, id]
  parent: [parent]
  option_name: 'attribute (\d+) name'
  option_value: 'attribute (\d+) value\(s\)'
  blanks: [uncategorized, uncategorised]
  bookkeeping: 'type|published|is featured\?|visibility in catalog|date .*|tax .*|in stock\?|stock|low stock amount|backorders.*|sold individually\?|allow customer reviews\?|purchase note|shipping class|download.*|grouped products|upsells|cross-sells|external url|button text|position|attribute \d+ .*|meta: .*|gtin.*|swatches.*'

- name: Google Merchant
  signs: [id, title, price, 'image link|availability|google product category|item group id']
  columns:
    Title: [title]
    Description: ['description|summary']
    Price: [sale price, price]
    Category: [product type, google product category]
    Image: [image link]
    ID: [item group id, id]
  parent: [item group id]
  details: product detail
  labelled: ['product (weight|length|width|height)']
  bookkeeping: '.*link|availability.*|expiration date|sale price effective date|gtin|mpn|identifier exists|shipping.*|ships from.*|(free shipping|min handling|max handling|transit time).*|tax.*|custom label.*|ads .*|adwords .*|adult|is bundle|promotion id|cost of goods sold|unit pricing.*|installment|loyalty.*|(in|ex)cluded .*|pause|size (type|system)|product highlight|updated|auto pricing.*|store code|quantity'
