#include "ui/print/board_picture.h"

#include "ui/board/board_painter.h"
#include "ui/files/picture_export.h"

namespace lowbit {
namespace {

Drawing drawingOf(const Scene& scene) {
    const int side = scene.board.size() * (scene.board.size() > 9 ? 45 : 60);
    const int numbers = side * 2 / 45;
    return {{side + numbers, side + numbers}, [=](QPainter& painter) {
                BoardPainter board(painter, QRect(numbers, numbers, side, side), scene.board,
                                   Theme::light());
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
