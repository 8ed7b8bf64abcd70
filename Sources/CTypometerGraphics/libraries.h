#include <ft2build.h>
#include <hb-subset.h>
#include <png.h>
#include <zlib.h>
#include FT_CID_H

#include "jpeg_decoder.h"
