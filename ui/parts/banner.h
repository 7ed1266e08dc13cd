#pragma once

#include "ui/parts/widgets.h"

namespace lowbit {

/// A message in the window, in place of a modal box.
class Banner : public QFrame {
    Q_OBJECT

public:
    /// A button that closes the banner and does something.
    struct Offer {
        QString text;
        std::function<void()> accept;
    };

    Banner();

    void inform(const QString& text, const std::vector<Offer>& offers = {});
    void warn(const QString& text, const std::vector<Offer>& offers = {});

    /// Hides the banner, unless it holds a warning.
    void dismissNotice();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void present(const QString& text, Tone tone, std::vector<Offer> offers);

    QLabel* message_;
    QHBoxLayout* buttons_;
    QBoxLayout* flow_;
};

} // namespace lowbit
