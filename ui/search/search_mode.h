#pragma once

#include "ui/board/mode.h"
#include "ui/document/document.h"
#include "ui/files/exporter.h"
#include "ui/search/search_panel.h"
#include "ui/search/transport_bar.h"

namespace lowbit {

/// Watching the search. It runs only while this mode is on, and never changes the document.
class SearchMode : public Mode {
    Q_OBJECT

public:
    SearchMode(Document& document, Exporter& exporter, Notifier& notifier,
               QObject* parent = nullptr);

    Scene scene() const override;
    bool handle(Input input) override;
    QWidget* panel() const override { return panel_; }
    QWidget* footer() const override { return transport_; }
    void point(std::optional<Cell> cell) override;

    /// Plays forwards. The mode must be active.
    void play() { playback_.play(Direction::Forward); }
    QList<QAction*> actions() const { return actions_; }
    QList<QAction*> viewActions() const { return viewActions_; }
    QList<QAction*> exportActions() const { return exportActions_; }

signals:
    void stopped();

private:
    TransportBar::Actions makeTransportActions();
    void makeJumpActions();
    void makeViewActions();
    void makeExportActions(Exporter& exporter);
    void restart();
    void togglePlaying();
    void setLens(Lens lens);
    void explain();
    void askForStep();

    Document* document_;
    Notifier* notifier_;
    PlaybackController playback_{this};
    Strategy strategy_ = Strategy::Mrv;
    Lens lens_ = Lens::Tree;
    Reason reason_;
    std::optional<Cell> asked_;

    SearchPanel* panel_ = nullptr;
    TransportBar* transport_ = nullptr;
    QAction* wholeTimeline_ = nullptr;
    QList<QAction*> actions_;
    QList<QAction*> viewActions_;
    QList<QAction*> exportActions_;
};

} // namespace lowbit
