// libjpeg reports an error by a longjmp, which must not cross a Swift frame. This catches it.
#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

// These use FILE and size_t without including them.
#include <jpeglib.h>
#include <jerror.h>

typedef struct {
  uint32_t width;
  uint32_t height;
  int components;
  // The start of the Exif data, from their TIFF header.
  uint8_t exif[1024];
  size_t exif_count;
  char failure[JMSG_LENGTH_MAX];
} typometer_jpeg_info;

typedef struct {
  struct jpeg_decompress_struct jpeg;
  struct jpeg_error_mgr errors;
  struct jpeg_progress_mgr progress;
  jmp_buf escape;
  typometer_jpeg_info *info;
} typometer_jpeg_decoder;

static inline void typometer_jpeg_fail(j_common_ptr jpeg) {
  typometer_jpeg_decoder *decoder = (typometer_jpeg_decoder *)jpeg;
  jpeg->err->format_message(jpeg, decoder->info->failure);
  longjmp(decoder->escape, 1);
}

// After a warning libjpeg fills what it lost with grey. Only these lose nothing.
static inline void typometer_jpeg_warn(j_common_ptr jpeg, int level) {
  int code = jpeg->err->msg_code;
  if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR) typometer_jpeg_fail(jpeg);
}

// Each scan of a progressive file is a pass over the whole image, and a few bytes can ask for one.
static inline void typometer_jpeg_limit_scans(j_common_ptr jpeg) {
  typometer_jpeg_decoder *decoder = (typometer_jpeg_decoder *)jpeg;
  if (decoder->jpeg.input_scan_number <= 100) return;
  strcpy(decoder->info->failure, "it has more than 100 scans");
  longjmp(decoder->escape, 1);
}

static inline void typometer_jpeg_read(j_decompress_ptr jpeg, typometer_jpeg_info *info,
                                       uint8_t *pixels) {
  static const char exif[6] = "Exif\0";
  jpeg_save_markers(jpeg, JPEG_APP0 + 1, sizeof exif + sizeof info->exif);
  jpeg_read_header(jpeg, TRUE);
  info->width = jpeg->image_width;
  info->height = jpeg->image_height;
  info->components = jpeg->num_components;
  for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
    if (marker->data_length < sizeof exif || memcmp(marker->data, exif, sizeof exif) != 0) continue;
    info->exif_count = marker->data_length - sizeof exif;
    memcpy(info->exif, marker->data + sizeof exif, info->exif_count);
  }
  if (!pixels) return;
  jpeg->out_color_space = JCS_EXT_RGBA;
  jpeg_start_decompress(jpeg);
  while (jpeg->output_scanline < jpeg->output_height) {
    JSAMPROW row = pixels + (size_t)jpeg->output_scanline * jpeg->output_width * 4;
    jpeg_read_scanlines(jpeg, &row, 1);
  }
}

// Fills in `info` and, unless they are null, the RGBA `pixels`, of the size that `info` gives.
static inline bool typometer_decode_jpeg(const uint8_t *file, size_t count,
                                         typometer_jpeg_info *info, uint8_t *pixels) {
  typometer_jpeg_decoder decoder = {.info = info};
  decoder.jpeg.err = jpeg_std_error(&decoder.errors);
  decoder.errors.error_exit = typometer_jpeg_fail;
  decoder.errors.emit_message = typometer_jpeg_warn;
  decoder.progress.progress_monitor = typometer_jpeg_limit_scans;
  if (setjmp(decoder.escape) != 0) {
    jpeg_destroy_decompress(&decoder.jpeg);
    return false;
  }
  jpeg_create_decompress(&decoder.jpeg);
  decoder.jpeg.progress = &decoder.progress;
  jpeg_mem_src(&decoder.jpeg, file, count);
  typometer_jpeg_read(&decoder.jpeg, info, pixels);
  jpeg_destroy_decompress(&decoder.jpeg);
  return true;
}
