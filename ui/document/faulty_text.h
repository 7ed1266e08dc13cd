#pragma once

#include <QString>

namespace lowbit {

/// An opened or pasted text that Lowbit could not read completely, and that the user may correct.
struct FaultyText {
    QByteArray bytes{};
    QString name{};
    QString path{}; ///< The file that holds the text. It is empty for a pasted text.
};

} // namespace lowbit
