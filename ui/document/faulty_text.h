#pragma once

#include <QString>

namespace lowbit {

/// A text in which the reader found a fault.
struct FaultyText {
    QByteArray bytes{};
    QString name{};
    QString path{}; ///< Of the file that holds it, if one does.
};

} // namespace lowbit
