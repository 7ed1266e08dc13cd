#pragma once

// The small parts that every panel is built from. Their looks are in resources/style.qss.

#include <QAction>
#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QToolButton>

namespace lowbit {

enum class Tone : std::uint8_t { Plain, Muted, Success, Warning, Danger };
enum class ButtonRole : std::uint8_t { Flat, Plain, Primary, Round, Segment };

void setTone(QWidget* widget, Tone tone);
QFont scaledFont(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);
/// For painting, where the size follows the geometry.
QFont pixelFont(QFont font, qreal pixels, QFont::Weight weight = QFont::Normal);

/// Labels made here show their text as it is, never as markup.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Plain);
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Muted);
QLabel* makeHeading(const QString& text = {});

/// A click leaves the keyboard on the board; Tab still reaches the button.
QToolButton* makeButton(QAction* action, ButtonRole role = ButtonRole::Plain);
/// Buttons side by side, of which one is checked.
QFrame* makeSegments(const QList<QAction*>& actions);
/// Widgets side by side. A null pointer is a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);

/// A rounded sheet that stacks its contents.
class Card : public QFrame {
public:
    Card();
    QVBoxLayout* column() const { return column_; }

private:
    QVBoxLayout* column_;
};

/// An action whose tooltip names its shortcut.
QAction* makeAction(QObject* owner, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> trigger);
QAction* makeSeparator(QObject* owner);
/// Checkable actions of which one is checked. `choose` gets its position.
QList<QAction*> makeChoices(QObject* owner, const QStringList& texts, int checked,
                            const std::function<void(int)>& choose);

} // namespace lowbit
