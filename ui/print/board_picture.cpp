#include "ui/print/board_picture.h"

#include "ui/board/board_painter.h"
#include "ui/files/picture_export.h"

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

void BoardPicture::registerCommands(Commands& commands, Exporter& exporter,
                                    const std::function<Scene()>& scene) {
    for (const FileKind& kind : PictureExport::kinds())
        commands.add(CommandId::BoardPictures,
                     kind.suffix == u"png" ? tr("Board as &PNG…") : tr("Board as S&VG…"),
                     [=, &exporter] {
                         PictureExport::offer(exporter, "board." + kind.suffix, drawingOf(scene()));
                     });
}

} // namespace lowbit
