#include "ui/print/picture.h"

#include "ui/board/board_painter.h"
#include "ui/parts/actions.h"

#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

namespace lowbit {
namespace {

constexpr QRect sheet(0, 0, 1520, 1520);
constexpr int margin = 40;

bool paintOn(QPaintDevice& device, const Scene& scene) {
    QPainter painter(&device);
    painter.fillRect(sheet, Theme::light().paper);
    BoardPainter(painter, sheet.adjusted(margin, margin, -margin, -margin), Theme::light())
        .paint(scene);
    return painter.end();
}

bool writePng(QIODevice& file, const Scene& scene) {
    QImage image(sheet.size(), QImage::Format_RGB32);
    return paintOn(image, scene) && image.save(&file, "PNG");
}

#ifdef QT_SVG_LIB
bool writeSvg(QIODevice& file, const Scene& scene) {
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setSize(sheet.size() / 3);
    svg.setViewBox(sheet);
    svg.setTitle("Sudoku");
    svg.setDescription(QString::fromStdString(scene.digits().toLine()));
    return paintOn(svg, scene);
}
#endif

} // namespace

QList<QAction*> Picture::exportActions(Exporter& exporter, const std::function<Scene()>& scene) {
    const auto format = [&](const QString& text, const QString& kind, const char* name,
                            bool (*write)(QIODevice&, const Scene&)) {
        return makeAction(&exporter, text, {}, [=, &exporter] {
            exporter.offer(tr("Export Board"), name, kind,
                           [write, shown = scene()](QIODevice& file, const Cancelled&) {
                               return write(file, shown);
                           });
        });
    };
    return {
        format(tr("Board as &PNG…"), tr("PNG image"), "board.png", writePng),
#ifdef QT_SVG_LIB
        format(tr("Board as S&VG…"), tr("SVG image"), "board.svg", writeSvg),
#endif
    };
}

} // namespace lowbit
