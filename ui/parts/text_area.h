#pragma once

#include <QLabel>
#include <QScrollArea>

namespace lowbit {

/// Keeps a fixed space for labels whose text changes, so that the widgets below never move. Text
/// that does not fit can be scrolled.
class TextArea : public QScrollArea {
public:
    /// The area is high enough for `characters` characters at its present width, plus `extraLines`
    /// lines.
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
