#pragma once

#include <QCache>
#include <QPainter>
#include <QStaticText>

namespace lowbit {

/// Draws short texts that are needed again and again, such as digits. Each text is laid out only
/// once.
class TextCache {
public:
    /// Draws with the painter's font and pen. The text is centred on `centre`. The height of a
    /// capital letter is used for the vertical centring.
    void drawCentred(QPainter& painter, QPointF centre, const QString& text);

private:
    struct Entry {
        QStaticText text;
        QPointF offset; ///< The offset from the text's centre to its top left corner.
    };

    QCache<std::pair<QFont, QString>, Entry> entries_{256};
};

} // namespace lowbit
