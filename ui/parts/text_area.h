#pragma once

#include <QLabel>
#include <QScrollArea>

namespace lowbit {

/// Labels whose words change, in a space that does not, so that whatever is below them stays put.
/// Words that do not fit are scrolled to.
class TextArea : public QScrollArea {
public:
    /// Its height is that of `characters` at its width, and `extraLines` more.
    TextArea(std::initializer_list<QLabel*> labels, int characters, int extraLines = 0);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, fontMetrics().lineSpacing()}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int characters_;
    int extraLines_;
};

} // namespace lowbit
