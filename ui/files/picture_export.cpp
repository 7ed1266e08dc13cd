#include "ui/files/picture_export.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

namespace lowbit {
namespace {

constexpr int margin = 14;
/// A PNG has this many pixels for each unit of the drawing.
constexpr int pngScale = 3;

/// Returns the size of the drawing with its margins.
QSize sheetOf(const Drawing& drawing) {
    return drawing.size.grownBy({margin, margin, margin, margin});
}

void paintSheet(QPaintDevice& device, const Drawing& drawing, int scale) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.fillRect(QRect({}, sheetOf(drawing)), Theme::light().paper);
    painter.translate(margin, margin);
    drawing.paint(painter);
}

QImage imageOf(const Drawing& drawing) {
    QImage image(sheetOf(drawing) * pngScale, QImage::Format_ARGB32_Premultiplied);
    paintSheet(image, drawing, pngScale);
    return image;
}

QByteArray svgOf([[maybe_unused]] const Drawing& drawing) {
    QBuffer buffer;
#ifdef QT_SVG_LIB
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    // Give the SVG the resolution of a QImage, so that its text has the same size as in the PNG.
    svg.setResolution(QImage(1, 1, QImage::Format_Mono).logicalDpiY());
    svg.setSize(sheetOf(drawing));
    svg.setViewBox(QRect({}, sheetOf(drawing)));
    svg.setTitle("Lowbit");
    svg.setDescription({});
    paintSheet(svg, drawing, 1);
#endif
    // Qt writes only the name of the font that this computer uses. Add a generic font family, for
    // computers that lack that font.
    static const QRegularExpression fixed(R"re(font-family="([^"]*mono[^"]*)")re",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression others(R"re(font-family="([^",]*)")re");
    return QString::fromUtf8(buffer.data())
        .replace(fixed, R"(font-family="\1, monospace")")
        .replace(others, R"(font-family="\1, sans-serif")")
        .toUtf8();
}

} // namespace

QList<FileKind> PictureExport::kinds() {
    return {
        {tr("PNG image"), "png"},
#ifdef QT_SVG_LIB
        {tr("SVG image"), "svg"},
#endif
    };
}

void PictureExport::offer(Exporter& exporter, const QString& name, const Drawing& drawing) {
    const auto fillFor = [image = imageOf(drawing),
                          svg = svgOf(drawing)](const QString& suffix) -> Exporter::Fill {
        return [=](QIODevice& file, const Cancelled&) {
            return suffix == u"svg" ? file.write(svg) == svg.size() : image.save(&file, "PNG");
        };
    };
    exporter.offer(tr("Export Picture"), name, kinds(), fillFor);
}

} // namespace lowbit
