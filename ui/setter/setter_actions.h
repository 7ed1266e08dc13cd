#pragma once

#include "core/board/arrangement.h"
#include "core/generate/pattern.h"
#include "ui/files/opener.h"
#include "ui/parts/actions.h"

#include <QAction>

namespace lowbit {

/// The commands of someone who makes puzzles: many at once, on a pattern, or rearranged.
class SetterActions : public QObject {
    Q_OBJECT

public:
    SetterActions(Document& document, Opener& opener, Notifier& notifier, QWidget* window,
                  QObject* parent = nullptr);

    QAction* generateMany = nullptr;
    QAction* designByPattern = nullptr;
    QAction* rearrangeMenu = nullptr;

signals:
    /// Puzzles have joined the open collection.
    void added();

private:
    void askForMany();
    void take(const std::vector<Grid>& made, bool adds);
    void askForPattern();
    void takeDesign(const Puzzle& puzzle);
    QAction* rearranging(const QString& text, const QString& what, const Keys& keys,
                         const std::function<Arrangement()>& arrangement);

    Document* document_;
    Opener* opener_;
    Notifier* notifier_;
    QWidget* window_;
    std::optional<CluePattern> unfinished_; ///< Left by closing its dialog, and offered again.
};

} // namespace lowbit
