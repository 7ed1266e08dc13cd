#pragma once

#include <QCache>
#include <QPainter>
#include <QStaticText>

namespace lowbit {

/// Draws short texts that come up again and again, such as digits, and lays each out only once.
class TextCache {
public:
    /// Draws with the painter's font and pen. The middle of a capital letter lands on `centre`.
    void drawCentred(QPainter& painter, QPointF centre, const QString& text);

private:
    struct Entry {
        QStaticText text;
        QPointF offset; ///< From the centre to the top left corner.
    };

    QCache<std::pair<QFont, QString>, Entry> entries_{256};
};

} // namespace lowbit
