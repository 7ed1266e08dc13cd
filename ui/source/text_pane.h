#pragma once

#include <QPlainTextEdit>

namespace lowbit {

/// Shows a text in a fixed-width font. The person can select and copy the text, but cannot edit it.
class TextPane : public QPlainTextEdit {
public:
    explicit TextPane(const QString& accessibleName);

protected:
    bool event(QEvent* event) override;
};

} // namespace lowbit
