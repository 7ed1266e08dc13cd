#include "ui/parts/text_cache.h"

namespace lowbit {

void TextCache::drawCentred(QPainter& painter, QPointF centre, const QString& text) {
    const std::pair key(painter.font(), text);
    Entry* entry = entries_.object(key);
    if (entry == nullptr) {
        const QFontMetricsF metrics(painter.font());
        entry = new Entry{
            QStaticText(text),
            {-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2 - metrics.ascent()}};
        entry->text.setTextFormat(Qt::PlainText);
        entries_.insert(key, entry);
    }
    painter.drawStaticText(centre + entry->offset, entry->text);
}

} // namespace lowbit
