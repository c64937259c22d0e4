//! Line icons, drawn on a square of 24 units.

use super::{Color, Pos2, Scene, Stroke, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Icon {
    Menu,
    Home,
    Towers,
    Blocks,
    Rock,
    Plus,
    Minus,
    Folder,
    Save,
    Undo,
    Redo,
    Bulb,
    Check,
    Tick,
    Cross,
    Warning,
    Erase,
    Pause,
    Play,
    More,
    Flag,
    Left,
    Right,
    Down,
    Arrow,
    List,
    Code,
    Cube,
    Grid,
    Copy,
    Search,
    Picture,
    Number,
    Parity,
    Sign,
    Region,
    Lock,
    Restart,
    Eye,
}

impl Icon {
    /// Its strokes, with a semicolon between them. A stroke is points `x,y` and arcs
    /// `@x,y,radius,from,to`, whose angles are in degrees and go clockwise.
    fn strokes(self) -> &'static str {
        match self {
            Self::Menu => "4,6.5 20,6.5;4,12 20,12;4,17.5 20,17.5",
            Self::Home => {
                "4,4 10,4 10,10 4,10 4,4;14,4 20,4 20,10 14,10 14,4;\
                4,14 10,14 10,20 4,20 4,14;14,14 20,14 20,20 14,20 14,14"
            }
            Self::Towers => "2,21 22,21;4,21 4,11 9,11;9,21 9,4 15,4 15,21;15,13 20,13 20,21",
            Self::Blocks => {
                "3,15 9,15 9,21 3,21 3,15;13,15 19,15 19,21 13,21 13,15;\
                15,3 21,3 21,9 15,9 15,3;6,4 6,11"
            }
            Self::Rock => {
                "9,3 17,4 21,10 20,17 13,21 5,19 3,11 9,3;\
                @9.5,10,0.5,0,360;@14.5,14.5,0.5,0,360"
            }
            Self::Plus => "12,4 12,20;4,12 20,12",
            Self::Minus => "4,12 20,12",
            Self::Folder => "3,5 9,5 11,8 21,8 21,19 3,19 3,5",
            Self::Save => "12,3 12,15;7,10 12,15 17,10;4,15 4,20 20,20 20,15",
            Self::Undo => "9,4 4,9 9,14;4,9 14,9 @14,14.5,5.5,-90,90 10,20",
            Self::Redo => "15,4 20,9 15,14;20,9 10,9 @10,14.5,5.5,270,90 14,20",
            Self::Bulb => "9.5,17 @12,9,6.3,122,418 14.5,17 9.5,17;10,21 14,21",
            Self::Check => "@12,12,9,0,360;8,12.3 11,15 16,9.5",
            Self::Tick => "5,13 10,18 19,7",
            Self::Cross => "6,6 18,18;18,6 6,18",
            Self::Warning => "12,3 22,20 2,20 12,3;12,9 12,14;12,16 12,17.6",
            Self::Erase => "8,5 22,5 22,19 8,19 2,12 8,5;11.5,9 17.5,15;17.5,9 11.5,15",
            Self::Pause => "9,5 9,19;15,5 15,19",
            Self::Play => "7,4 20,12 7,20 7,4",
            Self::More => "@5,12,0.9,0,360;@12,12,0.9,0,360;@19,12,0.9,0,360",
            Self::Flag => "6,21 6,4 19,4 16,9 19,14 6,14",
            Self::Left => "15,5 8,12 15,19",
            Self::Right => "9,5 16,12 9,19",
            Self::Down => "5,9 12,16 19,9",
            Self::Arrow => "4,12 20,12;14,6 20,12 14,18",
            Self::List => "9,6 21,6;9,12 21,12;9,18 21,18;3,6 5,6;3,12 5,12;3,18 5,18",
            Self::Code => "8,6 2,12 8,18;16,6 22,12 16,18",
            Self::Cube => "12,2 21,7 21,17 12,22 3,17 3,7 12,2;3,7 12,12 21,7;12,12 12,22",
            Self::Grid => "4,4 20,4 20,20 4,20 4,4;12,4 12,20;4,12 20,12",
            Self::Copy => "8,8 21,8 21,21 8,21 8,8;4,16 3,16 3,3 16,3 16,4",
            Self::Search => "@10.5,10.5,6.5,0,360;15.5,15.5 21,21",
            Self::Picture => {
                "3,8 3,3 8,3;16,3 21,3 21,8;21,16 21,21 16,21;\
                8,21 3,21 3,16;7,15 10,9 13,13 15,11 17,15 7,15"
            }
            Self::Number => "10,4 8,20;16,4 14,20;4,9 20,9;4,15 20,15",
            Self::Parity => "@8,8,5,0,360;12,12 21,12 21,21 12,21 12,12",
            Self::Sign => "18,5 6,12 18,19",
            Self::Region => "3,3 21,3 21,21 3,21 3,3;3,14 11,14 11,9 21,9",
            Self::Lock => "5,11 19,11 19,21 5,21 5,11;8,11 @12,7,4,180,360 16,11",
            Self::Restart => "@12,12,8,210,510;4,3 4.7,8.4 10,8",
            Self::Eye => "@12,18,11.6,211,329 @12,6,11.6,31,149 2,12;@12,12,2.2,0,360",
        }
    }
}

fn points_of(part: &str) -> Vec<Vec2> {
    const ARC_PIECES: u8 = 16;
    let numbers = part.trim_start_matches('@').split(',').filter_map(|it| it.parse::<f32>().ok());
    match Vec::from_iter(numbers)[..] {
        [x, y] => vec![vec2(x, y)],
        [x, y, radius, from, to] => {
            let angle = |piece| emath::lerp(from..=to, f32::from(piece) / f32::from(ARC_PIECES));
            let on_arc = |piece| vec2(x, y) + Vec2::angled(angle(piece).to_radians()) * radius;
            (0..=ARC_PIECES).map(on_arc).collect()
        }
        _ => unreachable!("an icon has only points and arcs"),
    }
}

impl Scene {
    pub(crate) fn icon(&mut self, icon: Icon, center: Pos2, side: f32, color: Color) {
        let pen = Stroke::new((side / 12.0).max(1.3), color);
        for stroke in icon.strokes().split(';') {
            let mut points = Vec::from_iter(stroke.split(' ').flat_map(points_of));
            points.dedup_by(|one, next| (*one - *next).length() < 0.05);
            // Going on past the start gives a closed outline its last corner.
            if points.len() > 2 && (points[0] - points[points.len() - 1]).length() < 0.05 {
                points.push(points[1]);
            }
            let placed = points.iter().map(|&it| center + (it / 24.0 - Vec2::splat(0.5)) * side);
            self.line(Vec::from_iter(placed), pen);
        }
    }
}
