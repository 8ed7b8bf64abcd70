/* yoga_peer: times Yoga building, laying out and freeing the rows of the layout suite.
 *
 * Usage: yoga_peer ROWS PASSES
 * Prints the CPU seconds of the fastest pass, and the height of the root.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <yoga/Yoga.h>

static YGNodeRef add(YGNodeRef parent) {
  YGNodeRef node = YGNodeNewWithConfig(YGNodeGetConfig(parent));
  YGNodeInsertChild(parent, node, YGNodeGetChildCount(parent));
  return node;
}

static YGNodeRef add_box(YGNodeRef parent, float width, float height) {
  YGNodeRef box = add(parent);
  YGNodeStyleSetWidth(box, width);
  YGNodeStyleSetHeight(box, height);
  return box;
}

/* In SwiftUI, the baseline of a column with no text is its bottom. */
static float bottom(YGNodeConstRef node, float width, float height) { return height; }

static void add_row(YGNodeRef root, int index) {
  YGNodeRef row = add(root);
  YGNodeStyleSetFlexDirection(row, YGFlexDirectionRow);
  YGNodeStyleSetAlignItems(row, YGAlignBaseline);
  YGNodeStyleSetGap(row, YGGutterColumn, 8);
  YGNodeStyleSetPadding(row, YGEdgeAll, 8);
  add_box(row, 24, 24);

  YGNodeRef column = add(row);
  YGNodeStyleSetAlignItems(column, YGAlignFlexStart);
  YGNodeStyleSetGap(column, YGGutterRow, 8);
  YGNodeSetBaselineFunc(column, bottom);
  add_box(column, 100 + index % 50, 20);
  add_box(column, 80 + index % 70, 16);

  YGNodeStyleSetFlexGrow(add(row), 1);
  add_box(row, 40, 20);
}

/* YGNodeFreeRecursive takes out the children one by one, in quadratic time. */
static void free_tree(YGNodeRef node) {
  for (size_t i = 0; i < YGNodeGetChildCount(node); i++) free_tree(YGNodeGetChild(node, i));
  YGNodeFinalize(node);
}

static double cpu_seconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int count, char **arguments) {
  if (count != 3) {
    fputs("usage: yoga_peer ROWS PASSES\n", stderr);
    return 2;
  }
  int rows = atoi(arguments[1]), passes = atoi(arguments[2]);
  YGConfigRef config = YGConfigNew();
  /* Typometer's frames are unrounded, so Yoga is spared its rounding. */
  YGConfigSetPointScaleFactor(config, 0);

  double best = INFINITY, height = 0;
  for (int pass = 0; pass < passes; pass++) {
    double start = cpu_seconds();
    YGNodeRef root = YGNodeNewWithConfig(config);
    for (int index = 0; index < rows; index++) add_row(root, index);
    YGNodeCalculateLayout(root, 375, YGUndefined, YGDirectionLTR);
    height = YGNodeLayoutGetHeight(root);
    free_tree(root);
    best = fmin(best, cpu_seconds() - start);
  }
  YGConfigFree(config);
  printf("cpu_s=%.6f height=%.0f\n", best, height);
  return 0;
}
