#pragma once

#include "ui/board/scene.h"

class QIODevice;

namespace lowbit {

// The scene as a picture, always in the light theme. Each returns false on failure.
bool writePng(QIODevice& file, const Scene& scene);
#ifdef QT_SVG_LIB
bool writeSvg(QIODevice& file, const Scene& scene);
#endif

} // namespace lowbit
