mod advice;
mod endings;
mod levels;
mod networks;
mod objective;
mod sampling;
mod styles;
mod tables;
