#pragma once

#include "ui/parts/actions.h"
#include "ui/search/search_lab.h"

#include <QMenu>

namespace lowbit {

/// The actions of Search mode, of which its buttons and menus are made.
class SearchActions : public QObject {
    Q_OBJECT

public:
    /// Those that have a button too.
    struct Buttons {
        QList<QAction*> transport;
        QAction* play = nullptr; ///< The round one among them.
        QAction* finish = nullptr;
        QList<QAction*> strategies;
        QList<QAction*> lecture; ///< Steer, Predict and Present.
        QList<QAction*> views;
        QList<QAction*> code; ///< By line, into, over and out.
        QList<QAction*> log;  ///< Go to its finding, and close it.
        QAction* language = nullptr;
        QAction* breakpoints = nullptr;
    };

    /// `cursor` tells where the board's is.
    SearchActions(SearchLab& lab, std::function<Cell()> cursor, QWidget* window, QObject* parent);

    const Buttons& buttons() const { return buttons_; }
    QList<QAction*> searchMenu() const { return searchMenu_; }
    QList<QAction*> viewMenu() const { return buttons_.views + QList{nextView_}; }
    QAction* presentAction() const { return buttons_.lecture.last(); }
    /// Letters and the page keys belong to Search only while it has the board.
    void setActive(bool active);

signals:
    /// An action was used that needs Search to have the board.
    void wanted();
    void stopped();
    void presentToggled(bool on);
    void warning(const QString& text);

private:
    QAction* command(const QString& text, const Keys& keys, const std::function<void()>& act);
    QAction* whileActive(QAction* action);
    QAction* whileStrategyRuns(QAction* action);
    QAction* submenu(const QString& title, const QList<QAction*>& actions);
    QList<QAction*> makeTransport();
    QList<QAction*> makeJumps();
    QList<QAction*> makeStrategies();
    QList<QAction*> makeCode();
    QList<QAction*> makeLecture();
    void makeViews();
    void makeLogActions();
    void updateEnabled();
    void askForStep();

    SearchLab* lab_;
    PlaybackController* playback_;
    std::function<Cell()> cursor_;
    QWidget* window_;
    Buttons buttons_;
    QAction* nextView_ = nullptr;
    QList<QAction*> searchMenu_;
    bool active_ = false;
    QList<QAction*> activeOnly_;
    QList<QAction*> strategyOnly_; ///< Those of them that mean nothing in a log.
};

} // namespace lowbit
