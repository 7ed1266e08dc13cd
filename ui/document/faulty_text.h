#pragma once

#include <QString>

namespace lowbit {

/// A text in which the reader found a fault.
struct FaultyText {
    QByteArray bytes{};
    QString name{};
    QString path{}; ///< The file that holds the text. It is empty for a pasted text.
};

} // namespace lowbit
