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
constexpr int pixelsPerPoint = 3;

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
    QImage image(sheetOf(drawing) * pixelsPerPoint, QImage::Format_ARGB32_Premultiplied);
    paintSheet(image, drawing, pixelsPerPoint);
    return image;
}

QByteArray svgOf([[maybe_unused]] const Drawing& drawing) {
    QBuffer buffer;
#ifdef QT_SVG_LIB
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(
        QImage(1, 1, QImage::Format_Mono).logicalDpiY()); // That of the fonts' metrics.
    svg.setSize(sheetOf(drawing));
    svg.setViewBox(QRect({}, sheetOf(drawing)));
    svg.setTitle("Lowbit");
    svg.setDescription({});
    paintSheet(svg, drawing, 1);
#endif
    // Qt names the font as this system does, with nothing for a reader that lacks it.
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
