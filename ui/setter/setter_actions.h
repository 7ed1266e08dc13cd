#pragma once

#include "core/board/arrangement.h"
#include "ui/files/opener.h"
#include "ui/parts/actions.h"

#include <QAction>

namespace lowbit {

/// The commands of someone who makes puzzles: many at once, on a pattern, or rearranged.
class SetterActions : public QObject {
    Q_OBJECT

public:
    SetterActions(Document& document, Opener& opener, QWidget* window, QObject* parent = nullptr);

    QAction* generateMany = nullptr;
    QAction* designByPattern = nullptr;
    QAction* rearrangeMenu = nullptr;

signals:
    /// Puzzles have joined the open collection.
    void added();

private:
    void askForMany();
    void askForPattern();
    QAction* rearranging(const QString& text, const QString& what, const Keys& keys,
                         const std::function<Arrangement()>& arrangement);

    Document* document_;
    Opener* opener_;
    QWidget* window_;
};

} // namespace lowbit
