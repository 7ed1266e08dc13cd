#include "ui/print/picture.h"

#include "ui/board/board_painter.h"
#include "ui/files/picture_export.h"
#include "ui/parts/actions.h"

namespace lowbit {
namespace {

Drawing drawingOf(const Scene& scene) {
    constexpr int side = 9 * 60;
    constexpr int numbers = 24;
    return {{side + numbers, side + numbers}, [scene](QPainter& painter) {
                BoardPainter board(painter, QRect(numbers, numbers, side, side), Theme::light());
                board.paint(scene);
                board.paintNumbers();
            }};
}

} // namespace

QList<QAction*> Picture::exportActions(Exporter& exporter, const std::function<Scene()>& scene) {
    QList<QAction*> actions;
    for (const FileKind& kind : PictureExport::kinds())
        actions << makeAction(
            &exporter, kind.suffix == u"png" ? tr("Board as &PNG…") : tr("Board as S&VG…"), {},
            [=, &exporter] {
                PictureExport::offer(exporter, "board." + kind.suffix, drawingOf(scene()));
            });
    return actions;
}

} // namespace lowbit
